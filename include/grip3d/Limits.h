#pragma once

#include <grip3d/Enums.h>
#include <grip3d/Transform.h>

namespace grip3d {

/// What edits may do to one object. They bind Manipulator, and so every tool, but not Scene::setTransform().
///
/// An empty range means no limit; use infinity to leave one axis or one end open. An object that starts outside a
/// range can move towards it, but no further away.
struct GRIP3D_EXPORT Limits {
    Axes lockedMove;                ///< Components of Transform::position that stay as they are.
    Axes lockedRotation;            ///< The object's own axes that it cannot turn about.
    Axes lockedScale;               ///< Components of Transform::scale that stay as they are.
    Bounds positionRange;           ///< The range of Transform::position.
    Bounds rotationRange;           ///< The range of twistOf(), in degrees. It may span any number of turns.
    Bounds scaleRange;              ///< The range of Transform::scale.
    bool uniformScaleOnly = false;  ///< Whether its proportions stay as they are.

    /// Returns how far @p transform has turned an object about each of its own axes, in degrees from no rotation.
    /// For a hinge, that is its angle. Of the angles that differ by whole turns, it returns Transform::winding if
    /// that is one of them; otherwise the one within #rotationRange that is nearest to it, or else the one nearest
    /// to the range.
    Eigen::Vector3d twistOf(const Transform& transform) const;

    /// Returns true if a Scene accepts these limits: each range is empty, or runs from low to high on every axis.
    bool isValid() const;

    /// Returns true if both allow the same.
    friend GRIP3D_EXPORT bool operator==(const Limits& a, const Limits& b);
    /// Returns true if they differ.
    friend bool operator!=(const Limits& a, const Limits& b) { return !(a == b); }
};

}  // namespace grip3d
