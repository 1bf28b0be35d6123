#include <grip3d/Measurement.h>

#include "geometry/Fitting.h"

namespace grip3d {
namespace {

// 0 for a point, 1 for a line and 2 for a plane.
int dimensionOf(const AnalyticShape& shape) {
    switch (shape.kind) {
    case AnalyticShape::Kind::Point:
    case AnalyticShape::Kind::Circle: return 0;
    case AnalyticShape::Kind::Line:
    case AnalyticShape::Kind::Cylinder:
    case AnalyticShape::Kind::Cone: return 1;
    case AnalyticShape::Kind::Plane: break;
    }
    return 2;
}

Vec3 footOn(const AnalyticShape& shape, const Vec3& point) {
    if (dimensionOf(shape) == 0)
        return shape.point;
    return dimensionOf(shape) == 1 ? Vec3(point - offsetFromAxis(shape, point))
                                   : Vec3(shape.point + offsetFromAxis(shape, point));
}

}  // namespace

Measurement Measurement::between(const AnalyticShape& first, const AnalyticShape& second) {
    if (dimensionOf(first) > dimensionOf(second)) {
        Measurement reversed = between(second, first);
        std::swap(reversed.from, reversed.to);
        return reversed;
    }
    if (dimensionOf(first) > 0) {
        const double turn = degrees(rotationBetween(first.direction, second.direction).angle());
        const double angle = dimensionOf(first) == 2    ? 180 - turn
                             : dimensionOf(second) == 2 ? std::abs(90 - turn)
                                                        : std::min(turn, 180 - turn);
        // Less than this is the rounding of a file.
        constexpr double parallel = 0.005;
        if (angle > parallel && angle < 180 - parallel)
            return {std::nullopt, angle, first.point, second.point};
    }
    const Vec3 foot = footOn(second, first.point);
    return {(foot - first.point).norm(), std::nullopt, first.point, foot};
}

}  // namespace grip3d
