#pragma once

#include "model/Surface.h"

#include <QRandomGenerator>

namespace grip3d::test {

using Corners = std::array<Vec3, 3>;
using Triangles = std::vector<Corners>;

/// A point in the cube from -1 to 1.
inline Vec3 randomPoint(QRandomGenerator& random) {
    const std::array values{random.bounded(2.0), random.bounded(2.0), random.bounded(2.0)};
    return Vec3(values.data()) - Vec3::Ones();
}

/// A closed surface of 2 * `steps` * `steps` triangles, row by row, within the cube from -1 to 1.
inline Triangles torus(int steps) {
    const auto at = [&](int row, int column) {
        const double tube = 2 * pi * (row % steps) / steps;
        const double ring = 2 * pi * (column % steps) / steps;
        const double radius = 0.7 + 0.3 * std::cos(tube);
        return Vec3(radius * std::cos(ring), radius * std::sin(ring), 0.3 * std::sin(tube));
    };
    Triangles triangles;
    for (int row = 0; row < steps; ++row) {
        for (int column = 0; column < steps; ++column) {
            triangles.push_back({at(row, column), at(row, column + 1), at(row + 1, column + 1)});
            triangles.push_back({at(row, column), at(row + 1, column + 1), at(row + 1, column)});
        }
    }
    return triangles;
}

inline Triangles shuffled(Triangles triangles, QRandomGenerator& random) {
    std::shuffle(triangles.begin(), triangles.end(), random);
    return triangles;
}

inline Surface surfaceOf(const Triangles& triangles) {
    std::vector<Vec3> points;
    for (const Corners& corners : triangles)
        points.insert(points.end(), corners.begin(), corners.end());
    std::vector<quint32> indices(points.size());
    std::iota(indices.begin(), indices.end(), 0);
    return Surface::from(points, indices);
}

}  // namespace grip3d::test
