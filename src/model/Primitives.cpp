#include <grip3d/Mesh.h>

#include "base/Misuse.h"
#include "model/MeshData.h"

namespace grip3d {
namespace {

Surface boxSurface(const Bounds& bounds) {
    std::vector<Vec3> corners(8);
    for (int i = 0; i < 8; ++i)
        corners[i] = cornerOf(bounds, i);
    constexpr std::array<quint32, 36> indices{0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                              2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    return Surface::from(corners, indices);
}

// Revolves a profile of (radius, height) points around Z. The solid lies to the left of the profile.
Mesh revolved(const std::vector<QPointF>& profile, int segments) {
    std::vector<Vec3> vertices;
    std::vector<quint32> indices;
    for (const QPointF& point : profile) {
        for (int i = 0; i < segments; ++i) {
            const double angle = 2 * pi * i / segments;
            vertices.emplace_back(point.x() * std::cos(angle), point.x() * std::sin(angle), point.y());
        }
    }
    for (int row = 0; row + 1 < int(profile.size()); ++row) {
        for (int i = 0; i < segments; ++i) {
            const auto at = [&](int up, int round) { return quint32((row + up) * segments + (i + round) % segments); };
            if (profile[row].x() != 0)
                indices.insert(indices.end(), {at(0, 0), at(0, 1), at(1, 1)});
            if (profile[row + 1].x() != 0)
                indices.insert(indices.end(), {at(0, 0), at(1, 1), at(1, 0)});
        }
    }
    return Mesh::fromTriangles(vertices, indices);
}

bool requireRound(const char* function, double radius, double otherSize, int segments) {
    return require(isPositive(radius) && isPositive(otherSize), function, "sizes must be positive:", radius,
                   otherSize) &&
           require(segments >= 3 && segments <= 4096, function, "segments must be 3 to 4096:", segments);
}

Mesh strokesOf(const MeshSource& source, const char* function) {
    QString error;
    Mesh mesh = Mesh::fromSource(source, &error);
    require(mesh.isValid(), function, "unusable points:", error);
    return mesh;
}

Mesh invalidMesh() {
    return MeshData::make(MeshData::Kind::Invalid);
}

}  // namespace

Mesh Mesh::box(const Vec3& size) {
    if (!require(isInRange(size) && size.minCoeff() > 0, "Mesh::box", "sizes must be positive:", size))
        return invalidMesh();
    return MeshData::make(MeshData::Kind::Drawn, boxSurface({-size / 2, size / 2}));
}

Mesh Mesh::proxy(const Bounds& bounds) {
    const bool usable = !bounds.isEmpty() && isInRange(bounds.min()) && isInRange(bounds.max());
    if (!require(usable, "Mesh::proxy", "empty or unbounded box", bounds.min(), bounds.max()))
        return invalidMesh();
    return MeshData::make(MeshData::Kind::Proxy, boxSurface(bounds));
}

Mesh Mesh::polyline(const std::vector<Vec3>& points) {
    if (!require(points.size() >= 2, "Mesh::polyline", "needs at least two points, not", points.size()))
        return invalidMesh();
    std::vector<quint32> ends;
    for (quint32 i = 1; i < points.size(); ++i)
        ends.insert(ends.end(), {i - 1, i});
    return strokesOf({points, ends, Primitive::Lines}, "Mesh::polyline");
}

Mesh Mesh::points(const std::vector<Vec3>& points) {
    return strokesOf({points, {}, Primitive::Points}, "Mesh::points");
}

Mesh Mesh::sphere(double radius, int segments) {
    if (!requireRound("Mesh::sphere", radius, radius, segments))
        return invalidMesh();
    const int rows = std::max(2, segments / 2);
    std::vector<QPointF> profile{{0, -radius}};
    for (int i = 1; i < rows; ++i)
        profile.push_back(radius * QPointF(std::sin(pi * i / rows), -std::cos(pi * i / rows)));
    profile.emplace_back(0, radius);
    return revolved(profile, segments);
}

Mesh Mesh::cylinder(double radius, double height, int segments) {
    if (!requireRound("Mesh::cylinder", radius, height, segments))
        return invalidMesh();
    return revolved({{0, -height / 2}, {radius, -height / 2}, {radius, height / 2}, {0, height / 2}}, segments);
}

Mesh Mesh::cone(double radius, double height, int segments) {
    if (!requireRound("Mesh::cone", radius, height, segments))
        return invalidMesh();
    return revolved({{0, -height / 2}, {radius, -height / 2}, {0, height / 2}}, segments);
}

Mesh Mesh::torus(double radius, double tubeRadius, int segments) {
    if (!requireRound("Mesh::torus", radius, tubeRadius, segments))
        return invalidMesh();
    const int rows = std::max(3, segments / 2);
    std::vector<QPointF> profile;
    for (int i = 0; i <= rows; ++i) {
        const double angle = 2 * pi * (i % rows) / rows;
        profile.emplace_back(radius + tubeRadius * std::cos(angle), tubeRadius * std::sin(angle));
    }
    return revolved(profile, segments);
}

}  // namespace grip3d
