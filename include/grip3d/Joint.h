#pragma once

#include <grip3d/Types.h>

#include <limits>

namespace grip3d {

/// Lets an object move in one way only, relative to its parent: about an axis through its origin, or along one. See
/// Scene::setJoint().
struct GRIP3D_EXPORT Joint {
    /// The kinds of joint.
    enum class Kind {
        Hinge,  ///< Rotates about the axis. Values are in degrees, and may span any number of turns.
        Slider  ///< Moves along the axis. Values are in world units.
    };

    Kind kind = Kind::Hinge;                                    ///< The kind of joint.
    Eigen::Vector3d axis = Eigen::Vector3d::UnitZ();            ///< A direction in the object's local coordinates.
    double minimum = -std::numeric_limits<double>::infinity();  ///< The lowest value.
    double maximum = std::numeric_limits<double>::infinity();   ///< The highest value.

    /// Returns true if a Scene accepts this joint: the axis is not zero, and the range runs from low to high.
    bool isValid() const;

    /// Returns true if all members of @p a and @p b are exactly equal.
    friend bool operator==(const Joint& a, const Joint& b) {
        return a.kind == b.kind && a.axis == b.axis && a.minimum == b.minimum && a.maximum == b.maximum;
    }
    /// Returns true if @p a and @p b differ.
    friend bool operator!=(const Joint& a, const Joint& b) { return !(a == b); }
};

}  // namespace grip3d
