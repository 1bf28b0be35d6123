#pragma once

#include "interaction/input/Contexts.h"
#include "overlay/Overlay.h"

namespace grip3d {

/// Draws the labels of the scene's objects as `camera` sees them. Those that would overlap are stacked or left out.
GRIP3D_PRIVATE_EXPORT void drawObjectLabels(Overlay& overlay, const ViewContext& context, const Camera& camera);

}  // namespace grip3d
