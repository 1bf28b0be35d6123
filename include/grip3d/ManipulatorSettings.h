#pragma once

#include <grip3d/Enums.h>
#include <grip3d/Types.h>

namespace grip3d {

/// The axes, pivot and snapping of edits. Most of these settings are also properties of ManipulatorWidget.
struct ManipulatorSettings {
    Space space = WorldSpace;                               ///< The axes of handles, axis keys and steps.
    Pivot pivot = CenterPivot;                              ///< What the selection rotates and scales about.
    Quat customFrame = Quat::Identity();                    ///< The axes of CustomSpace.
    Eigen::Vector3d customPivot = Eigen::Vector3d::Zero();  ///< The point of CustomPivot, in world space.
    /// Whether edits snap to steps and targets. Holding Ctrl during an edit inverts this setting.
    bool snapEnabled = false;
    /// What a move snaps to. If no target is set or none is within #snapRadius, it snaps to #translationStep.
    SnapTargets snapTargets;
    /// The step of a move, in world units, measured from the start of the edit.
    double translationStep = 1;
    /// The step of a rotation, in degrees.
    double rotationStep = 10;
    /// The step of a scale factor, counted from 1.
    double scaleStep = 0.1;
    /// The greatest distance at which a move snaps to a target, in logical pixels.
    double snapRadius = 12;
    /// Whether an unconstrained move onto a face also aligns the object's up axis with the face's normal.
    bool alignToFaces = false;
    /// Whether edited objects stop where they touch others. A move then slides on along the surface.
    bool collisionsEnabled = false;
    /// Whether a move finds and shows Manipulator::gap().
    bool gapVisible = false;
};

}  // namespace grip3d
