#pragma once

#include <grip3d/Types.h>

#include <optional>

namespace grip3d {

/// The exact geometry that a face, an edge or a vertex of a mesh stands for. See Scene::shapeAt(), Scene::shapeOf()
/// and Scene::shapesOf(). A host that knows its own geometry can also fill one in.
struct GRIP3D_EXPORT AnalyticShape {
    /// The kinds of shape. The first three are vertices and edges, and the others are faces.
    enum class Kind { Point, Line, Circle, Plane, Cylinder, Cone };

    Kind kind = Kind::Point;  ///< The kind of shape.
    /// The middle of a line, the centre of a circle, the centroid of a flat face, or the point of a cylinder's or a
    /// cone's axis that is halfway along the face.
    Eigen::Vector3d point = Eigen::Vector3d::Zero();
    /// A unit vector: along a line, the outward normal of a flat face, or the axis of a round shape. A cone's axis
    /// points to its wide end. It is zero for a point.
    Eigen::Vector3d direction = Eigen::Vector3d::Zero();
    double radius = 0;     ///< The radius of a round shape at #point.
    double length = 0;     ///< The length of a line, or of a round face along its axis.
    double sweep = 0;      ///< How far a round shape reaches about its axis, in degrees: 360 for a whole one.
    double halfAngle = 0;  ///< The angle between a cone's surface and its axis, in degrees.
    bool isHole = false;   ///< Whether the material lies outside a cylinder or a cone.
    ObjectId object = 0;   ///< The object that it belongs to.

    /// Returns true for a circle, a cylinder and a cone.
    bool isRound() const { return kind == Kind::Circle || kind == Kind::Cylinder || kind == Kind::Cone; }
    /// Returns the shape as @p matrix leaves it, or `std::nullopt` if that makes a round shape elliptical.
    std::optional<AnalyticShape> transformed(const AffineMatrix& matrix) const;
};

}  // namespace grip3d
