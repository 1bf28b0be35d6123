#pragma once

#include "geometry/Math.h"

namespace grip3d {

/// The position and orientation of a camera, and the distance to its target.
struct Pose {
    static Pose around(const Vec3& target, const Quat& orientation, double distance) {
        return {target + axisOf(orientation, 2) * distance, orientation, distance};
    }
    Vec3 forward() const { return -axisOf(orientation, 2); }
    Vec3 target() const { return eye + forward() * distance; }
    Pose leveled(UpAxis up) const;
    /// Returns the pose moved by `offset` times its distance, in view space.
    Pose shifted(const Vec3& offset) const { return {eye + orientation * offset * distance, orientation, distance}; }
    Pose turnedAbout(const Vec3& pivot, const Quat& turn) const {
        return {pivot + turn * (eye - pivot), (turn * orientation).normalized(), distance};
    }

    Vec3 eye;
    Quat orientation;
    double distance;
};

/// An orientation without roll. Both angles are zero in the front view.
struct Heading {
    static Heading of(const Quat& orientation, UpAxis up);
    /// Seen from straight above or below, the front is at the bottom or top of the view.
    static Heading from(const Vec3& direction, UpAxis up);
    Quat orientation(UpAxis up) const;

    double azimuth, elevation;
};

/// Returns whether the horizon is level and the right way up, to within the rounding of floats.
bool isLevel(const Quat& orientation, UpAxis up);
/// Returns the rotation from a world with Z up to a world with `up`.
Quat fromZUp(UpAxis up);
Vec3 directionOf(StandardView view, UpAxis up);
/// Interpolates between two poses. The horizon stays level if it is level in both.
Pose between(const Pose& from, const Pose& to, double progress, UpAxis up);

}  // namespace grip3d
