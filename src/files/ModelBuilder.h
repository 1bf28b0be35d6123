#pragma once

#include <grip3d/Model.h>

#include <span>

namespace grip3d {

struct Triangles {
    std::vector<Eigen::Vector3d> vertices;
    std::vector<quint32> indices;
};

// Returns an empty mesh if the triangles have no area, so that one degenerate part does not fail the whole file.
Mesh meshOf(const MeshSource& source);
inline Mesh meshOf(const Triangles& triangles) {
    return meshOf(MeshSource{triangles.vertices, triangles.indices});
}

// A mesh with one colour. An object in a file consists of any number of shapes.
struct Shape {
    QString name;
    Mesh mesh;
    QColor color;
    double opacity = 1;
};

// Decomposes a matrix into a rotation, a scale and another rotation (SVD). The product of the two returned transforms
// is the given one.
std::pair<Transform, Transform> splitInTwo(const Eigen::Vector3d& position, const Eigen::Matrix3d& linear);

// Collects a reader's parts, enforces the limits, and converts placements to what a Transform can represent.
class ModelBuilder {
public:
    // Adds `part` with the mesh of its one shape, or as a group of several, and returns its index. Its children inherit
    // the opacity of its one shape.
    qsizetype add(Model::Part part, std::span<const Shape> shapes);
    // Likewise, but placed by `matrix`, which may shear.
    qsizetype add(Model::Part part, const AffineMatrix& matrix, std::span<const Shape> shapes);

    // Reports something that is left out. The same text is reported once.
    void warn(const QString& text);

    // By default, a file with nothing to draw is rejected. Call this if it is known to have been saved that way.
    void allowNoTriangles() { m_needsTriangles = false; }
    // A single top-level part with a null name gets `baseName`. A name that is explicitly empty in the file stays
    // empty.
    Model finish(const QString& baseName);

private:
    qsizetype append(Model::Part part);

    QList<Model::Part> m_parts;
    QList<int> m_levels;
    QStringList m_warnings;
    bool m_needsTriangles = true;
};

}  // namespace grip3d
