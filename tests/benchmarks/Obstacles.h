// The scene of the contact benchmarks: a part of 100,000 triangles among 10,000 objects.
#pragma once

#include "support/Stage.h"

namespace grip3d::test {

/// A ball of radius 1 with deep dents, so that it is concave.
inline Mesh dentedBall() {
    const Mesh ball = Mesh::sphere(1, 318);
    std::vector<Vec> vertices = ball.vertices();
    for (Vec& vertex : vertices)
        vertex *= 1 + 0.25 * std::sin(5 * vertex.x()) * std::sin(5 * vertex.y()) * std::cos(5 * vertex.z());
    return Mesh::fromTriangles(vertices, ball.indices());
}

/// A cube of side 2, each of whose faces is a fine grid.
inline Mesh griddedCube() {
    constexpr quint32 cells = 92;
    std::vector<Vec> vertices;
    std::vector<quint32> indices;
    for (int face = 0; face < 6; ++face) {
        for (quint32 i = 0; i < (cells + 1) * (cells + 1); ++i) {
            const quint32 at = quint32(vertices.size()), row = i / (cells + 1), column = i % (cells + 1);
            Vec& vertex = vertices.emplace_back();
            vertex[face % 3] = face < 3 ? 1 : -1;
            vertex[(face + 1) % 3] = 2.0 * (face < 3 ? column : row) / cells - 1;
            vertex[(face + 2) % 3] = 2.0 * (face < 3 ? row : column) / cells - 1;
            if (row < cells && column < cells)
                indices.insert(indices.end(), {at, at + 1, at + cells + 2, at, at + cells + 2, at + cells + 1});
        }
    }
    return Mesh::fromTriangles(vertices, indices);
}

/// Boxes, cylinders and rings in a grid of pitch 4 at the height 0, with a floor at -1. There is room at the origin.
inline QList<ObjectId> addObstacles(Scene& scene, int side = 100) {
    Dice dice(3);
    const std::array meshes{Mesh::box({1.2, 1, 1.4}), Mesh::cylinder(0.6, 1.4), Mesh::torus(0.6, 0.2)};
    QList<ObjectId> objects{scene.add(Mesh::box({4.2 * side, 4.2 * side, 1}), {{0, 0, -1.5}})};
    for (int i = 1; i < side * side; ++i) {
        const int row = i / side - side / 2, column = i % side - side / 2;
        objects.append(scene.add(meshes[i % 3], {Vec(4 * column + 2, 4 * row + 2, 0), dice.rotation()}));
    }
    return objects;
}

inline double percentileOf(std::vector<double> values, size_t percent) {
    std::ranges::sort(values);
    return values[values.size() * percent / 100];
}

}  // namespace grip3d::test
