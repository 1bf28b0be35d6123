// Positions parts so that they can be seen and grabbed.
#pragma once

#include <grip3d/ManipulatorWidget.h>

/// Returns how far to move `bounds` along X to place it beside `occupied`, or zero if the two do not overlap.
double offsetToClear(const grip3d::Bounds& bounds, const grip3d::Bounds& occupied);

/// Moves the selected objects apart along X, or all of them if fewer than two are selected, as one undo step.
/// The first one, and locked ones, stay where they are.
void arrangeSideBySide(grip3d::ManipulatorWidget& view, const QString& undoText);

/// A round length, such as 0.5 or 20, that is about `fraction` of the size of `bounds`, or of 100 if they are empty.
double roundLength(const grip3d::Bounds& bounds, double fraction);
