#include "geometry/TrianglePair.h"

#include <algorithm>
#include <limits>

namespace grip3d {
namespace {

using Point3 = Triple<double>;

class NearestSearch {
public:
    void tryEdges(const Point3& from, const Point3& span, const Point3& otherFrom, const Point3& otherSpan) {
        const Point3 offset = otherFrom - from;
        const Point3 across = span.cross(otherSpan);
        const double squared = span.dot(span), otherSquared = otherSpan.dot(otherSpan), skew = across.dot(across);
        const auto fraction = [](double part, double whole) {
            return whole > 0 ? std::clamp(part / whole, 0.0, 1.0) : 0;
        };
        double along = fraction(offset.cross(otherSpan).dot(across), skew);
        const double otherAlong = fraction((span * along - offset).dot(otherSpan), otherSquared);
        along = fraction((offset + otherSpan * otherAlong).dot(span), squared);
        const Point3 between = span * along - offset - otherSpan * otherAlong;
        const bool crosses =
            std::min(along, otherAlong) > 0 && std::max(along, otherAlong) < 1 && skew > 1e-12 * squared * otherSquared;
        offer(from + span * along, between, crosses ? across : between);
    }

    // `sign` is 1 if the corners are those of the first triangle.
    void tryCorners(const Corners& corners, const Corners& face, double sign) {
        const Point3 normal = areaNormalOf(face);
        const double squared = normal.dot(normal);
        if (!(squared > 0))
            return;
        const Corners inward{normal.cross(face[1] - face[0]), normal.cross(face[2] - face[1]),
                             normal.cross(face[0] - face[2])};
        for (const Point3& corner : corners) {
            if (inward[0].dot(corner - face[0]) < 0 || inward[1].dot(corner - face[1]) < 0 ||
                inward[2].dot(corner - face[2]) < 0)
                continue;
            const Point3 height = normal * (normal.dot(corner - face[0]) / squared);
            offer(sign > 0 ? corner : corner - height, height * sign, normal);
        }
    }

    NearestPoints result() const {
        return {m_first, m_first - m_between, m_normal.normalized() * (m_normal.dot(m_between) < 0 ? -1 : 1),
                std::sqrt(m_squared)};
    }

private:
    void offer(const Point3& first, const Point3& between, const Point3& normal) {
        if (const double squared = between.dot(between); squared < m_squared) {
            m_first = first;
            m_between = between;
            m_normal = normal;
            // Of equally near pairs the first is kept, since a face gives the best normal.
            m_squared = squared * (1 - 1e-14);
        }
    }

    Point3 m_first, m_between, m_normal;
    double m_squared = std::numeric_limits<double>::infinity();
};

}  // namespace

NearestPoints nearestPoints(const Corners& first, const Corners& second) {
    NearestSearch search;
    search.tryCorners(first, second, 1);
    search.tryCorners(second, first, -1);
    for (size_t i = 0; i < 3; ++i) {
        for (size_t j = 0; j < 3; ++j)
            search.tryEdges(first[i], first[(i + 1) % 3] - first[i], second[j], second[(j + 1) % 3] - second[j]);
    }
    return search.result();
}

Crossing crossingOf(const Point3& from, const Point3& span, const Corners& triangle) {
    const Point3 normal = areaNormalOf(triangle);
    const double rate = normal.dot(span);
    // For a line in the triangle's plane, the result would be rounding error.
    bool hits = rate * rate > 1e-20 * normal.dot(normal) * span.dot(span);
    for (size_t i = 0; i < 3 && hits; ++i)
        hits = (triangle[i] - from).cross(triangle[(i + 1) % 3] - triangle[i]).dot(span) * rate >= 0;
    return {hits ? normal.dot(triangle[0] - from) / rate : std::numeric_limits<double>::infinity(), rate > 0};
}

std::optional<Point3> piercingPoint(const Corners& first, const Corners& second) {
    for (const auto& [edges, face] : {std::pair(&first, &second), std::pair(&second, &first)}) {
        for (size_t i = 0; i < 3; ++i) {
            const Point3 span = (*edges)[(i + 1) % 3] - (*edges)[i];
            if (const double t = crossingOf((*edges)[i], span, *face).t; t >= 0 && t <= 1)
                return (*edges)[i] + span * t;
        }
    }
    return std::nullopt;
}

}  // namespace grip3d
