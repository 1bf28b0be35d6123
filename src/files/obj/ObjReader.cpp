#include "files/AssimpDecoder.h"
#include "files/FileBytes.h"
#include "files/Limits.h"
#include "files/Readers.h"
#include "files/SinglePrecision.h"
#include "files/TextScanner.h"
#include "files/obj/MtlReader.h"

#include <charconv>
#include <map>

namespace grip3d {
namespace {

template <typename Number>
void appendWord(QByteArray& text, Number number) {
    char word[32] = {' '};
    text.append(word, std::to_chars(word + 1, std::end(word), number).ptr - word);
}

// Checks an OBJ file's vertices and faces, and sorts the faces by object, group and material.
class ObjParser {
public:
    ObjParser(const QByteArray& bytes, Progress progress) : m_text(bytes, TextScanner::Syntax::Wavefront) {
        for (QByteArrayView word = m_text.nextWord(); !word.isEmpty(); word = m_text.nextWord()) {
            progress.reportThrottled(m_text.position(), bytes.size());
            readStatement(word);
            m_text.skipStatement();
        }
        if (m_vertices.empty())
            throw Refusal(FileText::tr("The file is cut short, or is not OBJ: it has no vertices."));
        if (m_pieces.empty())
            throw Refusal(FileText::tr("The file has no faces: it is cut short, or has only points and lines."));
        if (m_highestVertex > std::ssize(m_vertices)) {
            throw Refusal(FileText::tr("A face uses vertex %1, but the file has only %2.")
                              .arg(m_highestVertex)
                              .arg(m_vertices.size()));
        }
    }

    AssimpInput takeGeometry() {
        Bounds bounds;
        for (const Eigen::Vector3d& vertex : m_vertices)
            bounds.extend(vertex);
        const Eigen::Vector3d origin = singlePrecisionOrigin(bounds);
        AssimpInput input{AssimpInput::Syntax::Obj, {}, {}};
        for (const Eigen::Vector3d& vertex : std::exchange(m_vertices, {})) {
            input.file += 'v';
            for (int axis = 0; axis < 3; ++axis)
                appendWord(input.file, float(vertex[axis] - origin[axis]));
            input.file += '\n';
        }
        for (Piece& piece : m_pieces) {
            input.file += "g piece" + QByteArray::number(input.pieces.size()) + '\n';
            input.file += std::exchange(piece.faces, {});
            input.pieces.push_back({piece.triangleCount, origin});
        }
        return input;
    }

    void addParts(ModelBuilder& builder, const std::vector<Mesh>& meshes, const QDir& folder) const {
        const MaterialColors colors = readMaterialColors(m_libraries, folder);
        std::vector<std::vector<Shape>> shapes(m_partNames.size());
        for (size_t i = 0; i < m_pieces.size(); ++i) {
            const Piece& piece = m_pieces[i];
            const bool groupSaysMore = !piece.group.isEmpty() && piece.group != m_partNames[piece.part];
            const QString name = shownName(groupSaysMore ? piece.group : piece.material);
            if (meshes[i].triangleCount() > 0)
                shapes[piece.part].push_back({name, meshes[i], colors.value(piece.material)});
        }
        for (qsizetype part = 0; part < m_partNames.size(); ++part) {
            if (!shapes[part].empty())
                builder.add({shownName(m_partNames[part]), {}, {}, {}}, shapes[part]);
        }
    }

private:
    struct Piece {
        qsizetype part;
        QByteArray group, material;
        QByteArray faces;
        qsizetype triangleCount;
    };

    void readStatement(QByteArrayView keyword) {
        if (isKeyword(keyword, "v")) {
            m_vertices.push_back(m_text.point());
        } else if (isKeyword(keyword, "f")) {
            readFace();
        } else if (isKeyword(keyword, "o")) {
            m_objectPart = addPartName(readName());
            m_group.clear();
        } else if (isKeyword(keyword, "g")) {
            m_group = readName();
        } else if (isKeyword(keyword, "usemtl")) {
            m_material = readName();
        } else if (isKeyword(keyword, "mtllib")) {
            m_libraries << shownName(readName());
        } else if (isKeyword(keyword, "surf")) {
            throw m_text.refusal(FileText::tr("Free-form surfaces are not supported. Save the model as polygons."));
        } else if (uchar(keyword[0]) < 'A' || uchar(keyword[0]) > 'z') {
            // Unknown statements are usually ignored, but this one may be a vertex, and skipping it would shift all
            // later indices.
            throw m_text.unexpected(keyword, FileText::tr("an OBJ statement"));
        }
    }

    // Names are compared as bytes, because two different names in another encoding can decode to the same text.
    QByteArray readName() {
        m_piece = nullptr;
        return m_text.restOfLine().toByteArray();
    }
    static QString shownName(const QByteArray& name) { return name.isEmpty() ? QString() : QString::fromUtf8(name); }

    qsizetype addPartName(const QByteArray& name) {
        m_partNames << name;
        checkPartCount(m_partNames.size());
        return m_partNames.size() - 1;
    }

    // Each object becomes a part. In a file without objects, each group does.
    Piece& findPiece() {
        if (!m_objectPart && !m_partOfGroup.contains(m_group))
            m_partOfGroup[m_group] = addPartName(m_group);
        const qsizetype part = m_objectPart ? *m_objectPart : m_partOfGroup[m_group];
        const auto [entry, isNew] = m_pieceIndices.try_emplace({part, m_group, m_material}, m_pieces.size());
        if (isNew)
            m_pieces.push_back({part, m_group, m_material, {}, 0});
        checkPartCount(std::ssize(m_pieces));
        return m_pieces[entry->second];
    }

    void readFace() {
        if (!m_piece)
            m_piece = &findPiece();
        m_piece->faces += 'f';
        qsizetype corners = 0;
        for (QByteArrayView word = m_text.word(); !word.isEmpty() || corners < 3; word = m_text.word(), ++corners)
            appendWord(m_piece->faces, vertexNumber(word));
        if (corners > maxFaceCorners)
            throw m_text.refusal(tooManyCorners());
        m_piece->faces += '\n';
        m_piece->triangleCount += corners - 2;
    }

    // A corner is "vertex/texture/normal". Indices start at 1; a negative one counts back from the latest vertex.
    qint64 vertexNumber(QByteArrayView corner) {
        qint64 number = 0;
        const char* stop = std::from_chars(corner.begin(), corner.end(), number).ptr;
        if (number < 0)
            number += std::ssize(m_vertices) + 1;
        if (number <= 0 || (stop != corner.end() && *stop != '/'))
            throw m_text.unexpected(corner, FileText::tr("the number of a vertex"));
        m_highestVertex = std::max(m_highestVertex, number);
        return number;
    }

    TextScanner m_text;
    std::vector<Eigen::Vector3d> m_vertices;
    qint64 m_highestVertex = 0;
    QByteArrayList m_partNames;
    QStringList m_libraries;
    QHash<QByteArray, qsizetype> m_partOfGroup;
    std::vector<Piece> m_pieces;
    std::map<std::tuple<qsizetype, QByteArray, QByteArray>, size_t> m_pieceIndices;

    std::optional<qsizetype> m_objectPart;
    QByteArray m_group, m_material;
    Piece* m_piece = nullptr;  // of the current object, group and material, once it has a face
};

}  // namespace

void readObj(const QByteArray& bytes, const QDir& folder, ModelBuilder& builder, const Progress& progress) {
    const QByteArray text = asUtf8(bytes);
    ObjParser parser(text, progress.stage(0, 0.25));
    parser.addParts(builder, decodeWithAssimp(parser.takeGeometry(), progress.stage(0.25, 1)), folder);
}

}  // namespace grip3d
