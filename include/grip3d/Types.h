/// @file
/// The number types of the API. None is aligned, so a host may be built with any instruction set.
#pragma once

#include <grip3d/Global.h>

#include <Eigen/Geometry>

/// Everything in Grip3D.
namespace grip3d {

using Quat = Eigen::Quaternion<double, Eigen::DontAlign>;                           ///< A rotation.
using AffineMatrix = Eigen::Transform<double, 3, Eigen::Affine, Eigen::DontAlign>;  ///< A placement in space.
using Mat4 = Eigen::Matrix<double, 4, 4, Eigen::DontAlign>;  ///< A view or projection matrix, column-major.
using Bounds = Eigen::AlignedBox3d;                          ///< An axis-aligned box; empty by default.
using ObjectId = quint64;  ///< Names an object of a Scene. 0 is no object; an id never passes to another object.

}  // namespace grip3d
