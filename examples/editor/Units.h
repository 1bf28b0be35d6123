#pragma once

#include <grip3d/ManipulatorWidget.h>

/// Takes the selected top-level objects, or all if none is selected, to have been modelled in `unit` with `upAxis`, and
/// converts them to the view's. It is one undo step.
void reinterpret(grip3d::ManipulatorWidget& view, grip3d::LengthUnit unit, grip3d::UpAxis upAxis);

/// Asks for the unit and the up axis, and calls reinterpret().
void askToReinterpret(grip3d::ManipulatorWidget& view);
