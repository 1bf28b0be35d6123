#pragma once

#include "camera/Screen.h"

namespace grip3d {

// Each solver finds the position that a constraint allows a grabbed point and that is the fewest pixels from where the
// pointer has dragged it. The results are absolute: they depend only on the total displacement of the pointer.

/// The range of depths that a dragged point may reach, as multiples of its depth at the start.
struct DepthLimits {
    /// Returns limits that also keep `follower`, which moves with the grabbed point, in front of the eye.
    static DepthLimits keeping(const Camera& camera, const Vec3& grabbed, const Vec3& follower);
    double nearest = 1e-3;
    double farthest = 1e3;
};

/// Returns the distance along the unit `direction`. If the line is seen end-on, dragging up moves along it.
double solveOnLine(const Camera& camera, const Vec3& grabbed, const Vec3& direction, QPointF displacement,
                   DepthLimits limits);

/// Returns the offset within the plane. If the plane is seen edge-on, the offset follows its line on screen.
Vec3 solveOnPlane(const Camera& camera, const Vec3& grabbed, const Vec3& normal, QPointF displacement,
                  DepthLimits limits);

/// Returns where the ray through `position` hits a plane, or nothing if it does not hit it in front of the eye.
std::optional<Vec3> pointOnPlane(const Camera& camera, QPointF position, const Vec3& point, const Vec3& normal);

/// Returns the angle about the unit `axis` that brings `center + spoke` nearest to `position` on screen, or nothing if
/// all angles are equally near. The whole circle must be in front of the eye.
std::optional<double> solveOnCircle(const Camera& camera, const Vec3& center, const Vec3& axis, const Vec3& spoke,
                                    QPointF position);

/// A circle, as any affine matrix leaves it.
struct Ellipse {
    Vec3 pointAt(double angle) const { return center + first * std::cos(angle) + second * std::sin(angle); }
    Vec3 tangentAt(double angle) const { return second * std::cos(angle) - first * std::sin(angle); }
    /// The same curve, with `angle` as its angle 0.
    Ellipse from(double angle) const { return {center, -tangentAt(angle + pi / 2), tangentAt(angle)}; }

    Vec3 center, first, second;
};
struct AngleSearch {
    double from, low, high;
};
/// Returns the angle near `search.from` that brings a point of `curve` nearest to `position` on screen. Unlike the
/// other solvers, it depends on the path, and so stays on its side of an ellipse seen edge-on.
double followOnEllipse(const Camera& camera, const Ellipse& curve, QPointF position, const AngleSearch& search);

}  // namespace grip3d
