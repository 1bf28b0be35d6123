/// @file
/// The numeric types of the API. None needs special alignment, so a host may be built for any instruction set.
#pragma once

#include <grip3d/Global.h>

#include <Eigen/Geometry>

/// The namespace of all Grip3D classes and functions.
namespace grip3d {

using Quat = Eigen::Quaternion<double, Eigen::DontAlign>;                           ///< A rotation.
using AffineMatrix = Eigen::Transform<double, 3, Eigen::Affine, Eigen::DontAlign>;  ///< An affine transformation.
using Mat4 = Eigen::Matrix<double, 4, 4, Eigen::DontAlign>;  ///< A view or projection matrix, column-major.
using Bounds = Eigen::AlignedBox3d;                          ///< An axis-aligned bounding box; empty by default.
/// Identifies an object in a Scene. 0 means no object. An id is never reused for another object.
using ObjectId = quint64;

}  // namespace grip3d
