#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// A ray: a half-line from an origin along a direction.
struct Ray {
    Eigen::Vector3d origin;     ///< The starting point.
    Eigen::Vector3d direction;  ///< The direction. It need not be normalised, but must not be zero.
};

}  // namespace grip3d
