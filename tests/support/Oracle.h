// Answers about two meshes by brute force, with none of the library's geometry.
#pragma once

#include <grip3d/Scene.h>

#include <array>

namespace grip3d::test::oracle {

// Plain numbers, since Eigen is slow in an unoptimised build.
struct Point {
    Point operator-(const Point& other) const { return {x - other.x, y - other.y, z - other.z}; }
    Point operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    double dot(const Point& other) const { return x * other.x + y * other.y + z * other.z; }
    Point cross(const Point& o) const { return {y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x}; }

    double x, y, z;
};
using Triangle = std::array<Point, 3>;
using Soup = std::vector<Triangle>;

inline Soup soupOf(const Mesh& mesh, const AffineMatrix& world) {
    Soup soup(size_t(mesh.triangleCount()));
    for (size_t i = 0; i < mesh.indices().size(); ++i) {
        const Eigen::Vector3d point = world * mesh.vertices()[mesh.indices()[i]];
        soup[i / 3][i % 3] = {point.x(), point.y(), point.z()};
    }
    return soup;
}

/// Solves `offset = t * way + u * first + v * second` by Cramer's rule, and returns t, u and v.
inline Point solve(const Point& offset, const Point& way, const Point& first, const Point& second) {
    return Point{offset.dot(first.cross(second)), way.dot(offset.cross(second)), way.dot(first.cross(offset))} *
           (1 / way.dot(first.cross(second)));
}

inline double timeToFace(const Point& from, const Point& way, const Triangle& face) {
    const auto [t, u, v] = solve(face[0] - from, way, face[0] - face[1], face[0] - face[2]);
    return t >= 0 && u >= 0 && v >= 0 && u + v <= 1 ? t : qInf();
}

/// How many times `way` the first mesh moves before a vertex hits a face, or an edge hits an edge.
inline double timeToImpact(const Soup& moving, const Point& way, const Soup& fixed) {
    double first = qInf();
    for (const Triangle& a : moving) {
        for (const Triangle& b : fixed) {
            for (size_t i = 0; i < 3; ++i) {
                first = std::min({first, timeToFace(a[i], way, b), timeToFace(b[i], way * -1, a)});
                for (size_t j = 0; j < 3; ++j) {
                    const auto [t, u, v] = solve(b[j] - a[i], way, a[(i + 1) % 3] - a[i], b[j] - b[(j + 1) % 3]);
                    if (t >= 0 && t < first && u >= 0 && u <= 1 && v >= 0 && v <= 1)
                        first = t;
                }
            }
        }
    }
    return first;
}

inline bool cross(const Soup& first, const Soup& second) {
    for (const Triangle& a : first) {
        for (const Triangle& b : second) {
            for (size_t i = 0; i < 3; ++i) {
                if (timeToFace(a[i], a[(i + 1) % 3] - a[i], b) <= 1 || timeToFace(b[i], b[(i + 1) % 3] - b[i], a) <= 1)
                    return true;
            }
        }
    }
    return false;
}

}  // namespace grip3d::test::oracle
