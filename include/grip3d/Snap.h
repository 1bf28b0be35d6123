#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// What a move has snapped to.
struct Snap {
    /// The kinds of target. Within the snap radius, a point takes priority over an edge, and an edge over a face.
    /// The two kinds of mate, Flush and Coaxial, take priority over all others.
    enum class Kind { Vertex, Center, Midpoint, Edge, Face, Grid, Flush, Coaxial };

    Kind kind;                                         ///< The kind of target.
    Eigen::Vector3d point;                             ///< The target point, in world space.
    ObjectId object = 0;                               ///< The object that the target is on; 0 for the grid.
    Eigen::Vector3d normal = Eigen::Vector3d::Zero();  ///< The normal if the target is a face; otherwise zero.
    /// The axis if the target is the centre of a circle, or lies on a circle, a cylinder or a cone; otherwise zero. It
    /// points to the side of the viewer.
    Eigen::Vector3d axis = Eigen::Vector3d::Zero();
    double radius = 0;  ///< The radius that belongs to #axis.
};

}  // namespace grip3d
