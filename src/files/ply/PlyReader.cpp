#include "files/AssimpDecoder.h"
#include "files/FileBytes.h"
#include "files/Limits.h"
#include "files/Readers.h"
#include "files/SinglePrecision.h"
#include "files/ply/PlyHeader.h"

#include <algorithm>
#include <array>

namespace grip3d {
namespace {

// Reads the numbers after a PLY header one at a time, in any of the three encodings.
class PlyValues {
public:
    PlyValues(QByteArrayView file, const TextScanner& text, PlyHeader::Encoding encoding)
        : m_file(file), m_text(text), m_encoding(encoding), m_position(text.position()) {
        // If the header's lines end in a bare carriage return, a line feed here is already data.
        const bool isCrLf = file.sliced(m_position).startsWith("\r\n") && file.first(m_position).contains('\n');
        m_position = std::min(m_position + (isCrLf ? 2 : 1), file.size());
    }

    double next(PlyHeader::Type type) {
        if (isText())
            return m_text.number(m_text.nextWord());
        switch (type) {
        case PlyHeader::Type::Int8: return nextBinary<qint8>();
        case PlyHeader::Type::UInt8: return nextBinary<quint8>();
        case PlyHeader::Type::Int16: return nextBinary<qint16>();
        case PlyHeader::Type::UInt16: return nextBinary<quint16>();
        case PlyHeader::Type::Int32: return nextBinary<qint32>();
        case PlyHeader::Type::UInt32: return nextBinary<quint32>();
        case PlyHeader::Type::Float: return nextBinary<float>();
        case PlyHeader::Type::Double: break;
        }
        return nextBinary<double>();
    }

    // Unused values are not parsed, because programs write a degenerate normal as "-nan(ind)" or similar.
    void skip(PlyHeader::Type type) {
        if (!isText())
            next(type);
        else if (m_text.nextWord().isEmpty())
            throw m_text.unexpected({}, FileText::tr("a number"));
    }

    // Returns the next value if it is a whole number below `end`.
    std::optional<quint32> nextBelow(PlyHeader::Type type, qint64 end) {
        const double value = next(type);
        const bool fits = value >= 0 && value < double(end) && value == std::floor(value);
        return fits ? std::optional(quint32(value)) : std::nullopt;
    }

    qsizetype position() const { return isText() ? m_text.position() : m_position; }
    qsizetype size() const { return m_file.size(); }
    Refusal refusal(const QString& fault) const { return isText() ? m_text.refusal(fault) : Refusal(fault); }

    // Leftover numbers mean that the header's counts are wrong, so nothing that was read can be trusted.
    void checkEnd() {
        if (const QByteArrayView word = isText() ? m_text.nextWord() : QByteArrayView(); !word.isEmpty())
            throw m_text.refusal(FileText::tr("There is more data than the header declares."));
    }

private:
    bool isText() const { return m_encoding == PlyHeader::Encoding::Text; }

    template <typename Number>
    Number nextBinary() {
        if (m_file.size() - m_position < qsizetype(sizeof(Number)))
            throw Refusal(FileText::tr("The file is cut short: it has less data than its header declares."));
        const char* bytes = m_file.data() + std::exchange(m_position, m_position + qsizetype(sizeof(Number)));
        return m_encoding == PlyHeader::Encoding::BigEndian ? qFromBigEndian<Number>(bytes)
                                                            : qFromLittleEndian<Number>(bytes);
    }

    QByteArrayView m_file;
    TextScanner m_text;
    PlyHeader::Encoding m_encoding;
    qsizetype m_position;
};

double fullIntensity(PlyHeader::Type type) {
    if (type == PlyHeader::Type::Float || type == PlyHeader::Type::Double)
        return 1;
    return type == PlyHeader::Type::UInt16 ? 65535 : 255;
}

// Checks that a PLY file contains everything that its header declares, and keeps the positions, faces and mean colour.
class PlyBody {
public:
    PlyBody(const PlyHeader& header, const PlyValues& values, const Progress& progress)
        : m_values(values), m_progress(progress) {
        for (const PlyHeader::Element& element : header.elements) {
            if (element.count > m_values.size() && !element.properties.empty()) {
                throw Refusal(FileText::tr("The file is cut short: its header claims %L1 of “%2”.")
                                  .arg(element.count)
                                  .arg(QString::fromUtf8(element.name)));
            }
            if (holdsVertices(element))
                m_declaredVertices += element.count;
        }
        for (const PlyHeader::Element& element : header.elements) {
            if (!element.properties.empty())
                readElement(element);
        }
        m_values.checkEnd();
    }

    QColor color() const { return m_color; }

    AssimpInput takeGeometry() {
        const Eigen::Vector3d origin = singlePrecisionOrigin(m_bounds);
        AssimpInput input{AssimpInput::Syntax::Ply, {}, {}};
        input.file = "ply\nformat binary_little_endian 1.0\nelement vertex " + QByteArray::number(m_vertices.size()) +
                     "\nproperty float x\nproperty float y\nproperty float z\nelement face " +
                     QByteArray::number(m_faceCount) + "\nproperty list uint uint vertex_indices\nend_header\n";
        const qsizetype firstByte = input.file.size();
        for (const Eigen::Vector3d& vertex : std::exchange(m_vertices, {}))
            appendLittleEndian(input.file, Eigen::Vector3f((vertex - origin).cast<float>()));
        input.file += std::exchange(m_faces, {});
        if (m_faceCount > 0) {
            // Some versions of Assimp skip a line feed here. Changing it affects only the last bit of one coordinate.
            if (input.file[firstByte] == '\n')
                input.file[firstByte] = '\n' + 1;
            input.pieces.push_back({m_triangleCount, origin});
        }
        return input;
    }

private:
    struct Record {
        Eigen::Vector3d position = Eigen::Vector3d::Zero();
        Eigen::Vector3d color = Eigen::Vector3d::Zero();
    };

    static bool holdsVertices(const PlyHeader::Element& element) {
        return isKeyword(element.name, "vertex") && element.has(PlyHeader::X) && element.has(PlyHeader::Y) &&
               element.has(PlyHeader::Z);
    }

    void readElement(const PlyHeader::Element& element) {
        const bool isVertex = holdsVertices(element), isFace = isKeyword(element.name, "face");
        Eigen::Vector3d colorSum = Eigen::Vector3d::Zero();
        for (qint64 i = 0; i < element.count; ++i) {
            m_progress.reportThrottled(m_values.position(), m_values.size());
            Record record;
            for (const PlyHeader::Property& property : element.properties) {
                if (!property.lengthType && (property.role == PlyHeader::Unused || !(isVertex || isFace)))
                    m_values.skip(property.type);
                else if (!property.lengthType)
                    readScalar(property, record);
                else if (isFace && property.role == PlyHeader::Corners)
                    readFace(property);
                else
                    skipList(property);
            }
            if (isVertex)
                addVertex(record.position);
            colorSum += record.color;
        }
        if ((isVertex || isFace) && element.has(PlyHeader::Red) && element.count > 0 && !m_color.isValid()) {
            const auto mean = [&](int i) { return float(qBound(0.0, colorSum[i] / double(element.count), 1.0)); };
            m_color = QColor::fromRgbF(mean(0), mean(1), mean(2));
        }
    }

    void readScalar(const PlyHeader::Property& property, Record& record) {
        const double value = m_values.next(property.type);
        switch (property.role) {
        case PlyHeader::X: record.position.x() = value; break;
        case PlyHeader::Y: record.position.y() = value; break;
        case PlyHeader::Z: record.position.z() = value; break;
        case PlyHeader::Red: record.color[0] = value / fullIntensity(property.type); break;
        case PlyHeader::Green: record.color[1] = value / fullIntensity(property.type); break;
        case PlyHeader::Blue: record.color[2] = value / fullIntensity(property.type); break;
        case PlyHeader::Corners:
        case PlyHeader::Unused: break;
        }
    }

    void addVertex(const Eigen::Vector3d& vertex) {
        if (!(vertex.array().abs() <= largestCoordinate).all()) {
            throw m_values.refusal(FileText::tr("Vertex %1 has a coordinate that is not a finite number up to 1e15.")
                                       .arg(m_vertices.size()));
        }
        m_vertices.push_back(vertex);
        m_bounds.extend(vertex);
    }

    void skipList(const PlyHeader::Property& property) {
        const std::optional<quint32> length = m_values.nextBelow(*property.lengthType, m_values.size());
        if (!length)
            throw m_values.refusal(FileText::tr("A list has an impossible length."));
        for (quint32 i = 0; i < *length; ++i)
            m_values.skip(property.type);
    }

    void readFace(const PlyHeader::Property& property) {
        const std::optional<quint32> corners = m_values.nextBelow(*property.lengthType, maxFaceCorners + 1);
        if (!corners)
            throw m_values.refusal(tooManyCorners());
        const qsizetype start = m_faces.size();
        appendLittleEndian(m_faces, *corners);
        for (quint32 i = 0; i < *corners; ++i) {
            const std::optional<quint32> index = m_values.nextBelow(property.type, m_declaredVertices);
            if (!index) {
                throw m_values.refusal(FileText::tr("Face %1 has an index that is out of range: there are %2 vertices.")
                                           .arg(m_faceCount)
                                           .arg(m_declaredVertices));
            }
            appendLittleEndian(m_faces, *index);
        }
        if (*corners < 3)
            return m_faces.truncate(start);
        ++m_faceCount;
        m_triangleCount += *corners - 2;
    }

    PlyValues m_values;
    Progress m_progress;
    qint64 m_declaredVertices = 0, m_faceCount = 0, m_triangleCount = 0;
    std::vector<Eigen::Vector3d> m_vertices;
    Bounds m_bounds;
    QByteArray m_faces;
    QColor m_color;
};

}  // namespace

void readPly(const QByteArray& bytes, ModelBuilder& builder, const Progress& progress) {
    const QByteArray file = asUtf8(bytes);
    TextScanner text(file);
    const PlyHeader header = PlyHeader::read(text);
    const auto hasFaces = [](const PlyHeader::Element& element) {
        return isKeyword(element.name, "face") && element.count > 0 && element.has(PlyHeader::Corners);
    };
    if (std::ranges::none_of(header.elements, hasFaces))
        throw Refusal(FileText::tr("The file has no faces. Point clouds and triangle strips are not read."));
    PlyBody body(header, PlyValues(file, text, header.encoding), progress.stage(0, 0.3));
    for (const Mesh& mesh : decodeWithAssimp(body.takeGeometry(), progress.stage(0.3, 1)))
        builder.add({{}, mesh, {}, body.color()}, {});
}

}  // namespace grip3d
