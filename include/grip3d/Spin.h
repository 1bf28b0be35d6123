#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// A steady rotation of an object about its origin; see Scene::setSpin().
struct GRIP3D_EXPORT Spin {
    Eigen::Vector3d axis = Eigen::Vector3d::UnitZ();  ///< In the object's own coordinates. A Scene normalises it.
    double radiansPerSecond = 0;                      ///< The speed.
    double phase = 0;                                 ///< The angle at time 0, in radians.

    /// Returns true if a Scene accepts it: the axis is not zero, and all numbers are within 10¹⁵.
    bool isValid() const;

    /// Returns true if every number is equal.
    friend bool operator==(const Spin& a, const Spin& b) {
        return a.axis == b.axis && a.radiansPerSecond == b.radiansPerSecond && a.phase == b.phase;
    }
    /// Returns true if any number differs.
    friend bool operator!=(const Spin& a, const Spin& b) { return !(a == b); }
};

}  // namespace grip3d
