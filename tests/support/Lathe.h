#pragma once

#include "support/Stage.h"

namespace grip3d::test {

/// Triangles that a test can still change.
struct Triangles {
    Mesh mesh() const { return Mesh::fromTriangles(vertices, indices); }

    std::vector<Vec> vertices;
    std::vector<quint32> indices;
};

/// Turns a closed profile about Z. Its points are a radius and a height, and run counter-clockwise.
inline Triangles lathe(const std::vector<std::pair<double, double>>& profile, int sides, double phase = 0) {
    Triangles result;
    const auto count = quint32(profile.size());
    for (int side = 0; side < sides; ++side) {
        const double angle = phase + 2 * pi * side / sides;
        for (const auto& [radius, height] : profile)
            result.vertices.emplace_back(radius * std::cos(angle), radius * std::sin(angle), height);
        for (quint32 i = 0; i < count; ++i) {
            const auto at = [&](quint32 around, quint32 along) {
                return (quint32(side) + around) % quint32(sides) * count + (i + along) % count;
            };
            if (profile[i].first > 0)
                result.indices.insert(result.indices.end(), {at(0, 0), at(1, 0), at(1, 1)});
            if (profile[(i + 1) % count].first > 0)
                result.indices.insert(result.indices.end(), {at(0, 0), at(1, 1), at(0, 1)});
        }
    }
    return result;
}

/// A disc of radius 3 from -1 up to 0, with a hole of radius 0.5.
inline Triangles washer(int sides = 32) {
    return lathe({{0.5, -1}, {3, -1}, {3, 0}, {0.5, 0}}, sides);
}

/// A shank of radius 0.5 from -2 up to 0, under a head of radius 0.9 and height 0.5.
inline Mesh boltMesh(int sides = 21) {
    return lathe({{0, -2}, {0.5, -2}, {0.5, 0}, {0.9, 0}, {0.9, 0.5}, {0, 0.5}}, sides, 0.1).mesh();
}

}  // namespace grip3d::test
