#pragma once

#include "geometry/Triple.h"
#include "model/Surface.h"

#include <optional>

namespace grip3d {

struct TriangleHit {
    double distance;  // in lengths of the ray's direction
    quint32 triangle;
};

/// Tests one ray against triangles of a surface, in doubles, and keeps the nearest hit.
class TriangleCast {
public:
    TriangleCast(const Surface& surface, const Ray& ray, double reach)
        : m_surface(surface),
          m_origin(Vector::of(ray.origin)),
          m_direction(Vector::of(ray.direction)),
          m_reach(reach) {}

    /// How much a BVH must inflate its boxes, so that it finds every triangle that test() would hit.
    static double boxMargin(const Surface& surface) { return 1e-6 * surface.radius; }

    /// The Möller-Trumbore test.
    void test(size_t triangle) {
        // A little overlap keeps a ray from slipping between neighbours.
        constexpr double overlap = 1e-9;
        const auto corner = [&](size_t which) { return Vector::of(m_surface.corner(triangle, which)); };
        const Vector first = corner(1) - corner(0);
        const Vector second = corner(2) - corner(0);
        const Vector offset = m_origin - corner(0);
        const Vector across = m_direction.cross(second);
        // Most triangles fail here, before the division.
        const double determinant = first.dot(across);
        if (!(std::abs(2 * offset.dot(across) - determinant) <= (1 + 2 * overlap) * std::abs(determinant)))
            return;
        const double inverse = 1 / determinant;
        const double u = offset.dot(across) * inverse;
        const Vector lever = offset.cross(first);
        const Vector normal = first.cross(second);
        const double v = m_direction.dot(lever) * inverse;
        const double distance = second.dot(lever) * inverse;
        if (v >= -overlap && u + v <= 1 + overlap && distance >= 0 && distance < m_reach && normal.dot(normal) > 0) {
            m_reach = distance;
            m_nearest = {distance, quint32(triangle)};
        }
    }

    /// Shrinks with every hit. Pass it to Bvh::cast(), which then skips the boxes behind the hit.
    const double& reach() const { return m_reach; }
    std::optional<TriangleHit> nearest() const { return m_nearest; }

private:
    using Vector = Triple<double>;

    const Surface& m_surface;
    Vector m_origin, m_direction;
    double m_reach;
    std::optional<TriangleHit> m_nearest;
};

}  // namespace grip3d
