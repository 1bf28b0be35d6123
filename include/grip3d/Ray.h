#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// A half-line.
struct Ray {
    Eigen::Vector3d origin;     ///< Where it starts.
    Eigen::Vector3d direction;  ///< Of any length but zero.
};

}  // namespace grip3d
