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

/// Likewise for a line. It returns nothing if no part remains.
template <typename Vertex>
std::optional<std::array<Vertex, 2>> clipped(std::array<Vertex, 2> line, std::span<const ClipPlane> planes) {
    for (const ClipPlane& plane : planes) {
        const double from = plane.heightOf(line[0].template head<3>());
        const double to = plane.heightOf(line[1].template head<3>());
        if (from < 0 && to < 0)
            return std::nullopt;
        if (from < 0 || to < 0)
            line[from < 0 ? 0 : 1] = Vertex(line[0] + (line[1] - line[0]) * (from / (from - to)));
    }
    return line;
}

}  // namespace grip3d
