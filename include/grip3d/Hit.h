#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// The intersection of a Ray with an object.
struct Hit {
    ObjectId object;         ///< The object that was hit.
    Eigen::Vector3d point;   ///< The intersection point, in world space.
    Eigen::Vector3d normal;  ///< The face's unit normal in world space, on the side that the ray came from.
};

}  // namespace grip3d
