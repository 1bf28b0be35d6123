#pragma once

#include <grip3d/Enums.h>
#include <grip3d/HandleTracker.h>

#include <QStringList>
#include <QVariant>
#include <functional>
#include <optional>

namespace grip3d {

/// How a part of a ValueHandle looks. Every shape keeps its size on screen, and is drawn on top of the scene.
enum class HandleShape {
    None,       ///< The part is hidden.
    Dot,        ///< A small disc.
    Cube,       ///< A small cube.
    Arrow,      ///< An arrow from the part's place along a line, with a guide back to the line's origin.
    Plate,      ///< An arrow that stands on a translucent square.
    Knob,       ///< A disc with two arrowheads along a circle, and a guide that shows the angle.
    Ring,       ///< A whole ring about a circle's centre.
    AxisArrow,  ///< An arrow of the gizmo.
    AxisPlane,  ///< A plane handle of the gizmo.
    AxisArc,    ///< A rotation arc of the gizmo, about a circle's centre.
    AxisRod     ///< A scale handle of the gizmo.
};

/// One thing that the user can grab on a ValueHandle: a shape and a tracker. See ValueHandle::parts().
struct HandlePart {
    /// How the part looks.
    HandleShape shape = HandleShape::Dot;
    /// Where the part is, and how it moves.
    HandleTracker tracker;
    /// Returns the handle's value when the tracker has the given coordinates. A drag keeps the function that it began
    /// with, so capture the rest of the value by copy.
    std::function<QVariant(const Eigen::Vector3d& coordinates)> valueAt;
    /// The names of the coordinates in the read-out, such as "X". They may be left out.
    QStringList names = {};
    /// The axis whose colour the part has, unless the handle has a colour of its own.
    std::optional<Axis> colorOf = {};
};

}  // namespace grip3d
