#pragma once

#include "geometry/Math.h"

#include <QVarLengthArray>
#include <span>

namespace grip3d {

/// Keeps the side that its normal points to. The normal may have any length.
struct ClipPlane {
    double heightOf(const Vec3& point) const { return normal.dot(point) + offset; }
    /// The greatest difference between heightOf() a point in `box` and heightOf() the box's centre.
    double spreadOver(const Bounds& box) const { return normal.cwiseAbs().dot(box.sizes()) / 2; }
    /// The same plane in the coordinates that `matrix` maps from.
    ClipPlane before(const AffineMatrix& matrix) const {
        return {matrix.linear().transpose() * normal, heightOf(matrix.translation())};
    }

    Vec3 normal;
    double offset;
};

/// Clips a triangle against `planes` and returns the remaining convex polygon, which may be empty. A vertex is an Eigen
/// vector that starts with its position; its other components are interpolated.
template <typename Vertex>
QVarLengthArray<Vertex, 10> clipped(const std::array<Vertex, 3>& triangle, std::span<const ClipPlane> planes) {
    const auto height = [](const ClipPlane& plane, const Vertex& vertex) {
        return plane.heightOf(vertex.template head<3>());
    };
    for (const ClipPlane& plane : planes) {
        if (height(plane, triangle[0]) < 0 && height(plane, triangle[1]) < 0 && height(plane, triangle[2]) < 0)
            return {};
    }
    QVarLengthArray<Vertex, 10> polygon(triangle.begin(), triangle.end());
    for (const ClipPlane& plane : planes) {
        QVarLengthArray<Vertex, 10> inside;
        for (qsizetype i = 0; i < polygon.size(); ++i) {
            const Vertex& from = polygon[i];
            const Vertex& to = polygon[(i + 1) % polygon.size()];
            const double fromHeight = height(plane, from);
            const double toHeight = height(plane, to);
            if (fromHeight >= 0)
                inside.append(from);
            if ((fromHeight < 0) != (toHeight < 0))
                inside.append(from + (to - from) * (fromHeight / (fromHeight - toHeight)));
        }
        polygon = inside;
    }
    return polygon;
}

}  // namespace grip3d
