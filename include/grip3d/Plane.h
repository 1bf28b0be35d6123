#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// An unbounded plane.
struct Plane {
    Eigen::Vector3d point = Eigen::Vector3d::Zero();    ///< Any point on the plane.
    Eigen::Vector3d normal = Eigen::Vector3d::UnitZ();  ///< The normal. It need not have unit length.

    /// Returns true if the points and the normals of @p a and @p b are exactly equal.
    friend bool operator==(const Plane& a, const Plane& b) { return a.point == b.point && a.normal == b.normal; }
    /// Returns true if @p a and @p b differ.
    friend bool operator!=(const Plane& a, const Plane& b) { return !(a == b); }
};

}  // namespace grip3d
