#pragma once

#include <grip3d/Correction.h>

namespace grip3d {

/// An object's placement relative to its parent. The scale is applied first, then the rotation, the correction and the
/// position.
///
/// Edits set #correction and #winding when they are needed. To change part of an object's transform, copy the whole
/// transform and change that member, so that these two are preserved.
struct GRIP3D_EXPORT Transform {
    Eigen::Vector3d position = Eigen::Vector3d::Zero();  ///< The position, in the parent's coordinates.
    Quat rotation = Quat::Identity();                    ///< The rotation. A Scene normalises it.
    Eigen::Vector3d scale = Eigen::Vector3d::Ones();     ///< The scale along the local axes. A negative factor mirrors.
    /// Preserves the object's shape where rotation and scale alone cannot. It cancels the stretch of a non-uniformly
    /// scaled parent, or stores the shear that the object had under such a parent.
    Correction correction = {};
    /// The twist about each of the object's local axes, in degrees, or zero if it is not needed. It is used for a hinge
    /// of more than one turn, where #rotation cannot distinguish 10° from 370°. See Limits::twistOf(). An object with a
    /// Joint keeps the joint's value in the first component.
    Eigen::Vector3d winding = Eigen::Vector3d::Zero();

    /// Returns the transform as one matrix, including the correction.
    AffineMatrix matrix() const;

    /// Returns true if a Scene accepts this transform: it is finite, the rotation is not zero, the correction is
    /// invertible, the position is within 10¹⁵ of the origin, and the scale factors are between 10⁻¹⁵ and 10¹⁵ in
    /// magnitude.
    bool isValid() const;

    /// Decomposes @p matrix, and returns the transform whose matrix() equals it. A reflection becomes a negative scale
    /// on the one axis that needs the least rotation. Shear is stored in #correction, unless it is below 10⁻⁶, which is
    /// treated as single-precision rounding error. Returns an invalid transform if @p matrix is singular.
    static Transform fromMatrix(const AffineMatrix& matrix);

    /// Returns true if all members of @p a and @p b are exactly equal.
    friend bool operator==(const Transform& a, const Transform& b) {
        return a.position == b.position && a.rotation.coeffs() == b.rotation.coeffs() && a.scale == b.scale &&
               a.correction == b.correction && a.winding == b.winding;
    }
    /// Returns true if @p a and @p b differ.
    friend bool operator!=(const Transform& a, const Transform& b) { return !(a == b); }
};

}  // namespace grip3d
