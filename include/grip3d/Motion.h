#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// The total motion of an edit since its start: a scale, then a rotation, both about the pivot, then a translation.
struct Motion {
    Eigen::Vector3d translation = Eigen::Vector3d::Zero();      ///< The translation, in world space.
    Eigen::AngleAxisd rotation{0.0, Eigen::Vector3d::UnitZ()};  ///< About a world axis; may exceed a full turn.
    Eigen::Vector3d scale = Eigen::Vector3d::Ones();            ///< The factors along the axes of Edit::frame.

    /// Returns the motion as a matrix in world space. It scales along the axes of @p frame, then rotates, both about
    /// @p pivot, and then translates. For an edit, pass Edit::pivot and Edit::frame.
    AffineMatrix matrix(const Eigen::Vector3d& pivot, const Quat& frame = Quat::Identity()) const {
        const Eigen::Matrix3d axes = frame.normalized().toRotationMatrix();
        // Written as a difference from the identity, so that a motion without a scale does not round.
        const Eigen::Matrix3d stretch =
            Eigen::Matrix3d::Identity() + axes * (scale - Eigen::Vector3d::Ones()).asDiagonal() * axes.transpose();
        const Eigen::Matrix3d linear = rotation.toRotationMatrix() * stretch;
        AffineMatrix result = AffineMatrix::Identity();
        result.linear() = linear;
        result.translation() = (pivot - linear * pivot) + translation;
        return result;
    }
};

}  // namespace grip3d
