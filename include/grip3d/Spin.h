#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// A continuous rotation of an object about its origin, at a constant speed; see Scene::setSpin().
struct GRIP3D_EXPORT Spin {
    Eigen::Vector3d axis = Eigen::Vector3d::UnitZ();  ///< The axis, in local coordinates. A Scene normalises it.
    double radiansPerSecond = 0;                      ///< The angular speed.
    double phase = 0;                                 ///< The angle at time 0, in radians.

    /// Returns true if a Scene accepts this spin: the axis is not zero, and no number exceeds 10¹⁵ in magnitude.
    bool isValid() const;

    /// Returns true if all members of @p a and @p b are exactly equal.
    friend bool operator==(const Spin& a, const Spin& b) {
        return a.axis == b.axis && a.radiansPerSecond == b.radiansPerSecond && a.phase == b.phase;
    }
    /// Returns true if @p a and @p b differ.
    friend bool operator!=(const Spin& a, const Spin& b) { return !(a == b); }
};

}  // namespace grip3d
