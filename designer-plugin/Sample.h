#pragma once

#include <grip3d/ManipulatorWidget.h>

namespace grip3d::designer {

/// Gives @p view a selected object, so that a form shows the handles of its tool. It changes no property.
void showSample(ManipulatorWidget& view);

}  // namespace grip3d::designer
