#pragma once

#include "render/Renderer.h"

#include <grip3d/Enums.h>

namespace grip3d {

/// Draws `frame` into an image of `frame.pixels`, one tile at a time, in the current context. Returns a null image if
/// it is too large for the GPU's viewport or for memory.
QImage renderInTiles(Frame frame, const Overlay& overlay, ImageBackground background);

}  // namespace grip3d
