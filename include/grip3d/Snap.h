#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// What a move has snapped to.
struct Snap {
    /// The kinds of target. Within the snap radius, a point takes priority over an edge, and an edge over a face.
    enum class Kind { Vertex, Center, Midpoint, Edge, Face, Grid };

    Kind kind;                                         ///< The kind of target.
    Eigen::Vector3d point;                             ///< The target point, in world space.
    ObjectId object = 0;                               ///< The object that the target is on; 0 for the grid.
    Eigen::Vector3d normal = Eigen::Vector3d::Zero();  ///< The normal if the target is a face; otherwise zero.
};

}  // namespace grip3d
