#pragma once

#include <grip3d/Mesh.h>

#include <QColor>

namespace grip3d {

// A mesh with one colour. An object in a file consists of any number of shapes.
struct Shape {
    QString name;
    Mesh mesh;
    QColor color;
    double opacity = 1;
};

// Returns an empty mesh if the triangles have no area, so that one degenerate part does not fail the whole file.
GRIP3D_IMPORT_EXPORT Mesh meshOf(const MeshSource& source);

// The arrays of a MeshSource, for a reader to fill.
struct GRIP3D_IMPORT_EXPORT MeshArrays {
    MeshSource source() const {
        return {vertices, indices, primitive, normals, coordinates, vertexColors, triangleColors, faceIds, material};
    }
    // Colours that are all the same become the shape's, which the user can change.
    Shape toShape(const QString& name = {}, const QColor& color = {}, double opacity = 1) const;

    std::vector<Eigen::Vector3d> vertices;
    std::vector<quint32> indices;
    Primitive primitive = Primitive::Triangles;
    std::vector<Eigen::Vector3f> normals;
    std::vector<Eigen::Vector2f> coordinates;
    std::vector<QRgb> vertexColors, triangleColors;
    std::vector<quint32> faceIds;
    Material material;
};

// Returns a channel from 0 to 255 for a `value` from 0 to 1.
inline int channelOf(double value) {
    return value > 0 ? int(std::min(value, 1.0) * 255 + 0.499) : 0;
}

inline bool isUniform(const std::vector<QRgb>& colors) {
    return std::ranges::adjacent_find(colors, std::not_equal_to()) == colors.end();
}

}  // namespace grip3d
