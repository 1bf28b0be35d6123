#pragma once

#include <grip3d/Model.h>

#include <span>

namespace grip3d {

struct Triangles {
    std::vector<Eigen::Vector3d> vertices;
    std::vector<quint32> indices;
};

// An empty mesh if there is no area, since one such part is no reason to refuse the others.
Mesh meshOf(const Triangles& triangles);

// A mesh of one colour. A file's object is made of any number of them.
struct Shape {
    QString name;
    Mesh mesh;
    QColor color;
};

// Any matrix is a rotation, a scale and another rotation. These two transforms multiply to the one given.
std::pair<Transform, Transform> splitInTwo(const Eigen::Vector3d& position, const Eigen::Matrix3d& linear);

// Collects what a reader finds, and holds it to the limits and to what a Transform can say.
class ModelBuilder {
public:
    // Adds `part` with the mesh of its one shape, or as a group of several, and returns its index.
    qsizetype add(Model::Part part, std::span<const Shape> shapes);
    // Likewise, but placed by `matrix`, which may shear.
    qsizetype add(Model::Part part, const AffineMatrix& matrix, std::span<const Shape> shapes);

    // A file without triangles is refused, unless it is known to have been saved that way.
    void allowNoTriangles() { m_needsTriangles = false; }
    // A lone top-level part with a null name takes `baseName`; a name that the file gives as empty stays so.
    Model finish(const QString& baseName);

private:
    qsizetype append(Model::Part part);

    QList<Model::Part> m_parts;
    QList<int> m_levels;
    bool m_needsTriangles = true;
};

}  // namespace grip3d
