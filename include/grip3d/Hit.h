#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// Where a Ray meets an object.
struct Hit {
    ObjectId object;         ///< The object that was hit.
    Eigen::Vector3d point;   ///< In world space.
    Eigen::Vector3d normal;  ///< Of the face, in world space, of unit length, on the side the ray came from.
};

}  // namespace grip3d
