#pragma once

#include "camera/Screen.h"

namespace grip3d {

// Each finds the place that a constraint allows a grabbed point, nearest on screen to where the pointer has taken
// it. The answers are absolute: they depend on the total displacement of the pointer alone.

/// How far towards the eye or the horizon a point may go, as a multiple of its depth at the start.
struct DepthLimits {
    /// Also keeps `follower`, which moves with the grabbed point, in front of the eye.
    static DepthLimits keeping(const Camera& camera, const Vec3& grabbed, const Vec3& follower);
    double nearest = 1e-3;
    double farthest = 1e3;
};

/// The distance along the unit `direction`. Seen end-on, where no place is nearest, moving up goes forward.
double solveOnLine(const Camera& camera, const Vec3& grabbed, const Vec3& direction, QPointF displacement,
                   DepthLimits limits);

/// The offset within the plane. Seen edge-on, it keeps to the line that the plane shows as.
Vec3 solveOnPlane(const Camera& camera, const Vec3& grabbed, const Vec3& normal, QPointF displacement,
                  DepthLimits limits);

/// Where the ray through `position` meets a plane, if it does in front of the eye.
std::optional<Vec3> pointOnPlane(const Camera& camera, QPointF position, const Vec3& point, const Vec3& normal);

/// The angle about the unit `axis` by which `spoke`, from `center`, comes nearest on screen to `position`. The
/// whole circle must be in front of the eye. Nothing where all angles are alike.
std::optional<double> solveOnCircle(const Camera& camera, const Vec3& center, const Vec3& axis, const Vec3& spoke,
                                    QPointF position);

}  // namespace grip3d
