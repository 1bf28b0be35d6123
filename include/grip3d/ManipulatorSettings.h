#pragma once

#include <grip3d/Enums.h>
#include <grip3d/Types.h>

namespace grip3d {

/// How edits are placed and snapped. Most of these are also properties of ManipulatorWidget.
struct ManipulatorSettings {
    Space space = WorldSpace;                               ///< The axes of handles, axis keys and steps.
    Pivot pivot = CenterPivot;                              ///< What the selection turns and scales about.
    Quat customFrame = Quat::Identity();                    ///< The axes of CustomSpace.
    Eigen::Vector3d customPivot = Eigen::Vector3d::Zero();  ///< The point of CustomPivot, in world space.
    bool snapEnabled = false;    ///< Whether steps and targets apply. Ctrl inverts it during an edit.
    SnapTargets snapTargets;     ///< With none, or none in reach, a move snaps to its step.
    double translationStep = 1;  ///< In world units, counted from the start of the edit.
    double rotationStep = 10;    ///< In degrees.
    double scaleStep = 0.1;      ///< Added to a factor of 1.
    double snapRadius = 12;      ///< How far a target reaches, in logical pixels.
    bool alignToFaces = false;   ///< Whether a free move onto a face turns the object's up axis along its normal.
};

}  // namespace grip3d
