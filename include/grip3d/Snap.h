#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// What a move has snapped to.
struct Snap {
    /// The kinds of target. Of those in reach, a point wins over an edge, and an edge over a face.
    enum class Kind { Vertex, Center, Midpoint, Edge, Face, Grid };

    Kind kind;                                         ///< What was caught.
    Eigen::Vector3d point;                             ///< In world space.
    ObjectId object = 0;                               ///< What it belongs to; 0 for the grid.
    Eigen::Vector3d normal = Eigen::Vector3d::Zero();  ///< Of a face; zero otherwise.
};

}  // namespace grip3d
