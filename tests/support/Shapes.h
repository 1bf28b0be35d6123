#pragma once

#include "support/Stage.h"

namespace grip3d::test {

/// A square of side 2 that faces the front view, with texture coordinates.
struct Square {
    Mesh mesh() const {
        return Mesh::fromSource({positions,
                                 indices,
                                 Primitive::Triangles,
                                 normals,
                                 coordinates,
                                 vertexColors,
                                 triangleColors,
                                 {},
                                 material});
    }

    std::vector<Eigen::Vector3f> positions{{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}};
    std::vector<quint32> indices{0, 1, 2, 0, 2, 3};
    std::vector<Eigen::Vector2f> coordinates{{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    std::vector<Eigen::Vector3f> normals;
    std::vector<QRgb> vertexColors, triangleColors;
    Material material;
};

/// Red at the top left, green at the top right, blue at the bottom left and clear at the bottom right.
inline QImage quarteredImage() {
    QImage image(2, 2, QImage::Format_ARGB32);
    image.setPixelColor(0, 0, Qt::red);
    image.setPixelColor(1, 0, Qt::green);
    image.setPixelColor(0, 1, Qt::blue);
    image.setPixelColor(1, 1, Qt::transparent);
    return image.scaled(16, 16);
}

/// A closed tube along Y, of length 4, with a square bore: 4 wide outside and 2 inside.
inline Mesh squareTube() {
    std::vector<Vec> vertices;
    std::vector<quint32> indices;
    for (const auto& [x, z] : {std::pair(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
        for (const auto& [half, y] : {std::pair(2.0, -2.0), {2.0, 2.0}, {1.0, 2.0}, {1.0, -2.0}})
            vertices.emplace_back(half * x, y, half * z);
    }
    for (quint32 side = 0; side < 4; ++side) {
        for (quint32 wall = 0; wall < 4; ++wall) {
            const auto at = [&](quint32 around, quint32 along) { return (side + around) % 4 * 4 + (wall + along) % 4; };
            indices.insert(indices.end(), {at(0, 0), at(0, 1), at(1, 1), at(0, 0), at(1, 1), at(1, 0)});
        }
    }
    return Mesh::fromTriangles(vertices, indices);
}

}  // namespace grip3d::test
