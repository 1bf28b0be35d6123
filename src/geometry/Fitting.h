// Least-squares fits of circles, cylinders and cones to the vertices of a mesh.
#pragma once

#include <grip3d/AnalyticShape.h>

#include "geometry/Math.h"

#include <span>

namespace grip3d {

/// A shape, and the largest distance from it of the points that it was fitted to.
struct Fit {
    AnalyticShape shape;
    double error;
};

/// The error is infinite if the points do not determine the shape.
Fit fitCircle(std::span<const Vec3> points);
/// Fits a cylinder or a cone. `normals` are unit normals of the facets between the points, and give a first guess.
Fit fitRound(AnalyticShape::Kind kind, std::span<const Vec3> points, std::span<const Vec3> normals);

/// The part of the way from the axis of `shape` to `point` that is perpendicular to the axis.
inline Vec3 offsetFromAxis(const AnalyticShape& shape, const Vec3& point) {
    return (point - shape.point) - shape.direction * shape.direction.dot(point - shape.point);
}
/// The distance of `point` from the unbounded surface of a cylinder or a cone.
double distanceToRound(const AnalyticShape& shape, const Vec3& point);
/// The normal of that surface beside `point`, pointing away from the axis.
Vec3 normalOfRound(const AnalyticShape& shape, const Vec3& point);

}  // namespace grip3d
