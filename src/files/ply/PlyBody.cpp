#include "files/ply/PlyBody.h"

#include "files/Limits.h"

namespace grip3d {
namespace {

double fullIntensity(const PlyHeader::Element& element, PlyHeader::Role role) {
    const auto property = std::ranges::find(element.properties, role, &PlyHeader::Property::role);
    if (property == element.properties.end() || property->type == PlyHeader::Type::Float ||
        property->type == PlyHeader::Type::Double)
        return 1;
    return property->type == PlyHeader::Type::UInt16 ? 65535 : 255;
}

float bounded(double value) {
    return float(std::clamp(value, -1e30, 1e30));
}

}  // namespace

PlyBody::PlyBody(const PlyHeader& header, PlyValues& values, const Progress& progress)
    : m_values(values), m_progress(progress), m_isTextured(!header.textureName.isEmpty()) {
    for (const PlyHeader::Element& element : header.elements) {
        if (element.properties.empty())
            continue;
        if (element.count > m_values.size())
            throw Refusal(FileText::tr("The file is cut short: its header claims %L1 of “%2”.")
                              .arg(element.count)
                              .arg(QString::fromUtf8(element.name)));
        m_declaredRecords += element.count;
        m_isCloud =
            m_isCloud && (element.count == 0 || kindOf(element) == Kind::Vertex || kindOf(element) == Kind::Other);
        m_declaredVertices += kindOf(element) == Kind::Vertex ? element.count : 0;
    }
    for (const PlyHeader::Element& element : header.elements) {
        if (!element.properties.empty())
            readElement(element);
    }
    m_values.checkEnd();
}

PlyBody::Kind PlyBody::kindOf(const PlyHeader::Element& element) {
    if (element.is("vertex") && element.has(PlyHeader::X) && element.has(PlyHeader::Y) && element.has(PlyHeader::Z))
        return Kind::Vertex;
    if (element.is("edge") && element.has(PlyHeader::From) && element.has(PlyHeader::To))
        return Kind::Edge;
    if (!element.has(PlyHeader::Corners))
        return Kind::Other;
    return element.is("face") ? Kind::Face : element.is("tristrips") ? Kind::Strips : Kind::Other;
}

void PlyBody::readElement(const PlyHeader::Element& element) {
    using enum PlyHeader::Role;
    const Kind kind = kindOf(element);
    const bool hasColors = element.has(Red) && (kind == Kind::Vertex || kind == Kind::Face);
    const bool hasNormals = kind == Kind::Vertex && element.has(NormalX);
    const bool hasCoordinates = kind == Kind::Vertex && m_isTextured && element.has(U);
    const double full = fullIntensity(element, Red), opaque = fullIntensity(element, Alpha);
    std::vector<QRgb>& colors = kind == Kind::Vertex ? mesh.vertexColors : faceColors;
    const qsizetype strayBefore = m_values.stray.count();
    // The file's size bounds the count, but a record may be a single byte.
    const auto expected = size_t(std::min(element.count, m_values.size() / 12));
    if (kind == Kind::Vertex)
        mesh.vertices.reserve(expected);
    else if (kind == Kind::Face)
        corners.reserve(3 * expected);
    Record record{};
    record[Alpha] = 1;
    for (qint64 i = 0; i < element.count; ++i) {
        m_progress.reportThrottled(m_values.position(), m_values.size());
        readRecord(element, kind, record);
        // A depth camera writes NaN where it has seen nothing.
        if (kind == Kind::Vertex && m_isCloud && std::isnan(record[Z])) {
            ++missingPoints;
            continue;
        }
        if (kind == Kind::Vertex)
            addPosition(record);
        if (kind == Kind::Edge)
            lineEnds.insert(lineEnds.end(), {vertexOf(record[From]), vertexOf(record[To])});
        if (hasColors)
            colors.push_back(qRgba(channelOf(record[Red] / full), channelOf(record[Green] / full),
                                   channelOf(record[Blue] / full), channelOf(record[Alpha] / opaque)));
        if (hasNormals)
            mesh.normals.emplace_back(bounded(record[NormalX]), bounded(record[NormalY]), bounded(record[NormalZ]));
        if (hasCoordinates)
            mesh.coordinates.emplace_back(bounded(record[U]), bounded(1 - record[V]));
    }
    // Where the header is wrong about the values, those that it calls colours may be anything.
    if (hasColors && m_values.stray.count() > strayBefore)
        colors.clear();
}

void PlyBody::readRecord(const PlyHeader::Element& element, Kind kind, Record& record) {
    for (const PlyHeader::Property& property : element.properties) {
        if (!property.lengthType && (property.role == PlyHeader::Unused || kind == Kind::Other)) {
            m_values.skip(property.type);
        } else if (!property.lengthType) {
            const bool isNormal = property.role == PlyHeader::NormalX || property.role == PlyHeader::NormalY ||
                                  property.role == PlyHeader::NormalZ;
            record[property.role] = isNormal ? m_values.nextOrZero(property.type) : m_values.next(property.type);
        } else if (property.role == PlyHeader::Corners && (kind == Kind::Face || kind == Kind::Strips)) {
            kind == Kind::Face ? readFace(property) : readStrips(property);
        } else if (property.role == PlyHeader::CornerCoordinates && kind == Kind::Face && m_isTextured) {
            readCornerCoordinates(property);
        } else {
            for (quint32 left = lengthOf(property); left > 0; --left)
                m_values.skip(property.type);
        }
    }
    m_values.endRecord(m_declaredRecords);
}

void PlyBody::addPosition(const Record& record) {
    const Eigen::Vector3d position(record[PlyHeader::X], record[PlyHeader::Y], record[PlyHeader::Z]);
    if (!(position.array().abs() <= largestCoordinate).all())
        throw m_values.refusal(FileText::tr("Vertex %1 has a coordinate that is not a finite number up to 1e15.")
                                   .arg(mesh.vertices.size()));
    mesh.vertices.push_back(position);
}

quint32 PlyBody::vertexOf(double number) const {
    if (number >= 0 && number < double(m_declaredVertices) && number == double(quint32(number)))
        return quint32(number);
    throw m_values.refusal(FileText::tr("Face %1 has an index that is out of range: there are %2 vertices.")
                               .arg(faceSizes.size())
                               .arg(m_declaredVertices));
}

quint32 PlyBody::lengthOf(const PlyHeader::Property& property) {
    const std::optional<quint32> length = m_values.nextBelow(*property.lengthType, m_values.size());
    if (!length)
        throw m_values.refusal(FileText::tr("A list has an impossible length."));
    return *length;
}

void PlyBody::readFace(const PlyHeader::Property& property) {
    const std::optional<quint32> size = m_values.nextBelow(*property.lengthType, maxFaceCorners + 1);
    if (!size)
        throw m_values.refusal(tooManyCorners());
    for (quint32 i = 0; i < *size; ++i)
        corners.push_back(vertexOf(m_values.next(property.type)));
    faceSizes.push_back(quint16(*size));
}

// -1 ends a strip. Every other triangle runs the other way round.
void PlyBody::readStrips(const PlyHeader::Property& property) {
    std::vector<quint32> strip;
    for (quint32 left = lengthOf(property); left > 0; --left) {
        const double number = m_values.next(property.type);
        number == -1 ? strip.clear() : strip.push_back(vertexOf(number));
        if (const size_t size = strip.size(); size >= 3) {
            corners.insert(corners.end(), {strip[size - 2 - size % 2], strip[size - 3 + size % 2], strip.back()});
            faceSizes.push_back(3);
        }
    }
}

void PlyBody::readCornerCoordinates(const PlyHeader::Property& property) {
    float u = 0;
    for (quint32 i = 0, length = lengthOf(property); i < length; ++i) {
        const float value = bounded(m_values.nextOrZero(property.type));
        if (i % 2 == 1)
            cornerCoordinates.emplace_back(u, 1 - value);
        u = value;
    }
}

}  // namespace grip3d
