#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// An object's placement relative to its parent: scale, then rotation, then position. It cannot hold shear.
struct GRIP3D_EXPORT Transform {
    Eigen::Vector3d position = Eigen::Vector3d::Zero();  ///< In the parent's coordinates.
    Quat rotation = Quat::Identity();                    ///< A Scene normalises it.
    Eigen::Vector3d scale = Eigen::Vector3d::Ones();     ///< Along the object's own axes; a negative factor mirrors.

    /// The three parts as one matrix.
    AffineMatrix matrix() const;

    /// Whether a Scene accepts it: finite, with a rotation of some length, a position within 10¹⁵ of the origin
    /// and scale factors between 10⁻¹⁵ and 10¹⁵ in size.
    bool isValid() const;

    /// Splits @p matrix into the three parts. The position is exact; shear is dropped, and a mirror goes to the one
    /// axis that needs the least rotation. A singular matrix gives a transform that is not valid.
    static Transform fromMatrix(const AffineMatrix& matrix);

    /// Whether every number is equal.
    friend bool operator==(const Transform& a, const Transform& b) {
        return a.position == b.position && a.rotation.coeffs() == b.rotation.coeffs() && a.scale == b.scale;
    }
    /// Whether any number differs.
    friend bool operator!=(const Transform& a, const Transform& b) { return !(a == b); }
};

}  // namespace grip3d
