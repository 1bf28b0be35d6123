#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// The intersection of a Ray with an object.
struct Hit {
    ObjectId object;        ///< The object that was hit.
    Eigen::Vector3d point;  ///< The intersection point, in world space.
    /// The face's unit normal in world space, on the side that the ray came from. On a line or point, it faces the ray.
    Eigen::Vector3d normal;
    /// The triangle's index, in the order in which the host gave them, or likewise that of the line or point. It is -1
    /// on the cap of a section. For a proxy it is -1, or what the pick hook set.
    qsizetype triangle = -1;
    /// The face that the triangle belongs to; see Mesh::faceOf(). For a proxy it is -1, or what the pick hook set.
    qsizetype face = -1;
};

}  // namespace grip3d
