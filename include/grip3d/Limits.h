#pragma once

#include <grip3d/Enums.h>
#include <grip3d/Transform.h>

namespace grip3d {

/// Restricts how one object can be edited. Limits apply to Manipulator, and therefore to every tool, but not to
/// Scene::setTransform().
///
/// An empty range means no limit; use infinity to leave one axis or one end unbounded. An object that starts outside a
/// range can move towards it, but not further away.
struct GRIP3D_EXPORT Limits {
    Axes lockedMove;                ///< The components of Transform::position that cannot change.
    Axes lockedRotation;            ///< The object's local axes that it cannot rotate about.
    Axes lockedScale;               ///< The components of Transform::scale that cannot change.
    Bounds positionRange;           ///< The range of Transform::position.
    Bounds rotationRange;           ///< The range of twistOf(), in degrees. It may span any number of turns.
    Bounds scaleRange;              ///< The range of Transform::scale.
    bool uniformScaleOnly = false;  ///< If true, the object's proportions cannot change.
    /// A box in world space that the visible meshes of the object and its descendants stay inside. A rotation or a
    /// scale that would reach out of it pushes the object back in.
    Bounds enclosure = {};
    /// If true, every edit leaves the lowest vertex of those meshes on the ground; see
    /// CameraController::groundHeight().
    bool restsOnGround = false;

    /// Returns the twist of @p transform: its rotation about each of the object's local axes, in degrees, where zero is
    /// no rotation. For a hinge, this is the hinge angle.
    ///
    /// A rotation defines these angles only up to multiples of 360°. Among the equivalent angles, this function returns
    /// Transform::winding if that is one of them. Otherwise it returns the angle within #rotationRange that is nearest
    /// to the winding or, if none is within the range, the angle nearest to the range.
    Eigen::Vector3d twistOf(const Transform& transform) const;

    /// Returns true if a Scene accepts these limits: each range is either empty or has a minimum no greater than its
    /// maximum on every axis.
    bool isValid() const;

    /// Returns true if @p a and @p b allow the same edits.
    friend GRIP3D_EXPORT bool operator==(const Limits& a, const Limits& b);
    /// Returns true if @p a and @p b differ.
    friend bool operator!=(const Limits& a, const Limits& b) { return !(a == b); }
};

}  // namespace grip3d
