#pragma once

#include <grip3d/Types.h>

#include <QMetaType>

namespace grip3d {

/// A place at which an object stops an edit. See Manipulator::contacts().
struct Contact {
    ObjectId moved;          ///< The object whose mesh is pressed against the other.
    ObjectId obstacle;       ///< The object whose mesh is in its way.
    Eigen::Vector3d point;   ///< One point at which they touch, in world space.
    Eigen::Vector3d normal;  ///< The unit direction in which the obstacle pushes back.
};

/// The space between two objects. See Scene::distanceBetween() and Manipulator::gap().
struct Gap {
    ObjectId fromObject;   ///< The object whose mesh #from lies on.
    ObjectId toObject;     ///< The object whose mesh #to lies on.
    Eigen::Vector3d from;  ///< One end of the gap, in world space.
    Eigen::Vector3d to;    ///< The other end.
    double distance;       ///< The distance between the ends.
};

}  // namespace grip3d

Q_DECLARE_METATYPE(grip3d::Contact)
