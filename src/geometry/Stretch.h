// Functions that preserve an object's shape under a non-uniformly scaled parent.
#pragma once

#include "geometry/Math.h"

namespace grip3d {

/// The correction that, combined with the rotation and scale of `transform`, gives `linear`.
Mat3 correctionToReach(const Mat3& linear, const Transform& transform);

/// The correction that keeps an object's shape when its own axes are rotated, or mirrored, by `turn`. `parent` is
/// the linear part of the parent's world matrix, and `turn` is given along the parent's axes.
Correction correctionAfterRotation(const Correction& before, const Mat3& turn, const Mat3& parent);

/// The transform that keeps an object's world matrix when it moves from one parent to another, given by their world
/// matrices. The stretch of the new parent goes into the correction, and not into the object's scale.
Transform reparented(const Transform& transform, const AffineMatrix& oldParent, const AffineMatrix& newParent);

/// The length of the diagonal of a box that is not empty, under `world`. Unlike that of its bounds there, it does not
/// depend on the rotation.
inline double sizeInWorld(const Bounds& box, const AffineMatrix& world) {
    return (world.linear() * box.sizes().asDiagonal()).norm();
}

}  // namespace grip3d
