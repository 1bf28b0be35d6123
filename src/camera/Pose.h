#pragma once

#include "geometry/Math.h"

namespace grip3d {

/// Where a camera stands and how it is turned.
struct Pose {
    static Pose around(const Vec3& target, const Quat& orientation, double distance) {
        return {target + axisOf(orientation, 2) * distance, orientation, distance};
    }
    Vec3 forward() const { return -axisOf(orientation, 2); }
    Vec3 target() const { return eye + forward() * distance; }
    Pose leveled(UpAxis up) const;
    Pose turnedAbout(const Vec3& pivot, const Quat& turn) const {
        return {pivot + turn * (eye - pivot), (turn * orientation).normalized(), distance};
    }

    Vec3 eye;
    Quat orientation;
    double distance;
};

/// A level orientation. Both angles are zero in the front view.
struct Heading {
    static Heading of(const Quat& orientation, UpAxis up);
    /// Straight above or below, the front is at the bottom or top of the view.
    static Heading from(const Vec3& direction, UpAxis up);
    Quat orientation(UpAxis up) const;

    double azimuth, elevation;
};

/// Takes a direction in a world with Z up to the one that means the same in a world with `up`.
Quat fromZUp(UpAxis up);
Vec3 directionOf(StandardView view, UpAxis up);
/// The pose on the way between two, keeping the horizon level if it is so in both.
Pose between(const Pose& from, const Pose& to, double progress, UpAxis up);

}  // namespace grip3d
