#pragma once

#include "overlay/Overlay.h"

#include <QFont>
#include <QImage>

namespace grip3d {

struct LabelStyle {
    QFont font;
    double pixelRatio = 0;
    QSizeF viewport;
    bool operator==(const LabelStyle&) const = default;
};

/// In logical pixels. Longer text is wrapped.
constexpr int maxLabelWidth = 1024;

/// The transparent pixels around a label's image, which keep texture filtering from reaching a neighbour in an atlas.
/// They are not drawn, and do not count in its size.
constexpr QMargins labelBorder(1, 1, 1, 1);

/// Paints a label, with a transparent border of at least one pixel.
GRIP3D_PRIVATE_EXPORT QImage imageOf(const Label& label, const LabelStyle& style);
/// The part of the view that a label with a background covers, if its text fits on one line.
QRectF boxOf(const Label& label, const LabelStyle& style);
/// Maps the logical pixels of a label's image, which has `size`, to those of the view.
GRIP3D_PRIVATE_EXPORT QTransform placementOf(const Label& label, const QSizeF& size, const LabelStyle& style);

}  // namespace grip3d
