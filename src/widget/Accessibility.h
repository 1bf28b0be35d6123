#pragma once

namespace grip3d {

class ManipulatorWidget;

/// Gives screen readers a name for the widget, and its selection and last read-out as its value.
void installAccessibility();
void announceValue(ManipulatorWidget& widget);

}  // namespace grip3d
