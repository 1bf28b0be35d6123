#pragma once

#include <grip3d/Enums.h>
#include <grip3d/Types.h>

namespace grip3d {

/// What edits may do to one object. They bind Manipulator, and so every tool, but not Scene::setTransform().
///
/// An empty range means no limit; use infinity to leave one axis or one end open. An object that starts outside a
/// range can move towards it, but no further away.
struct Limits {
    Axes lockedMove;                ///< Components of Transform::position that stay as they are.
    Axes lockedRotation;            ///< The object's own axes that it cannot turn about.
    Axes lockedScale;               ///< Components of Transform::scale that stay as they are.
    Bounds positionRange;           ///< Of Transform::position.
    Bounds rotationRange;           ///< Of the twist about each of the object's own axes, in degrees from no rotation.
    Bounds scaleRange;              ///< Of Transform::scale.
    bool uniformScaleOnly = false;  ///< Whether its proportions stay as they are.
};

}  // namespace grip3d
