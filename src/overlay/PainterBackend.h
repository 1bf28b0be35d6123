#pragma once

#include "overlay/Overlay.h"

class QPainter;

namespace grip3d {

/// Paints `overlay` in the painter's logical coordinates and font, and leaves the painter's state as it was.
void paintOverlay(QPainter& painter, const Overlay& overlay, const QSizeF& viewport);

}  // namespace grip3d
