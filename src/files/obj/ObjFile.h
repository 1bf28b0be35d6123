#pragma once

#include "files/Progress.h"
#include "files/StrayText.h"

#include <map>

namespace grip3d {

// The statements of an OBJ file, with its faces, lines and points sorted by object, group and material.
class ObjFile {
public:
    static constexpr quint32 none = ~0U;
    // Indices from 0 into the lists below.
    struct Corner {
        quint32 position, coordinates, normal;
    };
    struct Piece {
        qsizetype part;
        QByteArray group, material;
        Primitive primitive;
        std::vector<Corner> corners = {};
        std::vector<quint16> faceSizes = {};
    };

    ObjFile(const QByteArray& bytes, Progress progress);

    std::vector<Eigen::Vector3d> positions;
    std::vector<QRgb> colors;  // empty unless some position has one
    std::vector<Eigen::Vector2f> coordinates;
    std::vector<Eigen::Vector3f> normals;
    std::vector<Piece> pieces;
    // Names are bytes, because two different names in another encoding can decode to the same text.
    QByteArrayList partNames;
    QStringList libraries;
    StrayText stray;

private:
    void readStatement(QByteArrayView keyword);
    void readPosition();
    template <int size>
    Eigen::Vector<float, size> readAttribute();
    void skipUnknown(QByteArrayView keyword);
    QByteArray readName();
    qsizetype addPartName(const QByteArray& name);
    Piece& pieceFor(Primitive primitive);
    void readFace();
    void readStrokes(Primitive primitive);
    Corner cornerOf(QByteArrayView word);

    TextScanner m_text;
    qint64 m_highestVertex = 0;
    QHash<QByteArray, qsizetype> m_partOfGroup;
    std::map<std::tuple<qsizetype, QByteArray, QByteArray, Primitive>, size_t> m_pieceIndices;
    std::optional<qsizetype> m_objectPart;
    QByteArray m_group, m_material;
    Piece* m_piece = nullptr;  // of the current object, group and material, once it has a corner
};

}  // namespace grip3d
