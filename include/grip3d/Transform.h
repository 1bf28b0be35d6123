#pragma once

#include <grip3d/Correction.h>

namespace grip3d {

/// An object's placement relative to its parent: scale, then rotation, then the correction, then position.
///
/// Edits fill in #correction and #winding where they are needed. To change a part of an object's transform, copy the
/// whole and change that member, so that these two are kept.
struct GRIP3D_EXPORT Transform {
    Eigen::Vector3d position = Eigen::Vector3d::Zero();  ///< In the parent's coordinates.
    Quat rotation = Quat::Identity();                    ///< A Scene normalises it.
    Eigen::Vector3d scale = Eigen::Vector3d::Ones();     ///< Along the object's own axes; a negative factor mirrors.
    /// Keeps the object's shape where rotation and scale cannot: it cancels the stretch of an unevenly scaled parent,
    /// or holds the shear that the object had under such a parent.
    Correction correction = {};
    /// For a hinge of more than one turn, where #rotation cannot tell 10° from 370°: the twist about each of the
    /// object's own axes, in degrees. Zero where it is not needed. See Limits::twistOf().
    Eigen::Vector3d winding = Eigen::Vector3d::Zero();

    /// Returns the placement as one matrix, with the correction.
    AffineMatrix matrix() const;

    /// Returns true if a Scene accepts it: it is finite, the rotation is not zero, the correction can be inverted,
    /// the position is within 10¹⁵ of the origin and the scale factors are between 10⁻¹⁵ and 10¹⁵ in size.
    bool isValid() const;

    /// Returns the transform whose matrix() is @p matrix. A mirror goes to the one axis that needs the least
    /// rotation. Shear goes into #correction, unless it is below 10⁻⁶, which is taken for the rounding of floats.
    /// A singular matrix gives a transform that is not valid.
    static Transform fromMatrix(const AffineMatrix& matrix);

    /// Returns true if every number is equal.
    friend bool operator==(const Transform& a, const Transform& b) {
        return a.position == b.position && a.rotation.coeffs() == b.rotation.coeffs() && a.scale == b.scale &&
               a.correction == b.correction && a.winding == b.winding;
    }
    /// Returns true if any number differs.
    friend bool operator!=(const Transform& a, const Transform& b) { return !(a == b); }
};

}  // namespace grip3d
