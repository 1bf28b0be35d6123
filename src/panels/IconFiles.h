#pragma once

#include <grip3d/Icons.h>

#include <QByteArray>

namespace grip3d {

/// The side of every icon's view box.
constexpr double iconGridSize = 24;

/// The contents of the icon's file in the folder `icons`. A file uses only these attributes for colours, spelled
/// exactly like this, and they are replaced when it is drawn:
///
/// - `stroke="black"`: the palette's text colour
/// - `stroke="blue"` and `fill="blue"`: the accent colour
/// - `fill="lightblue"`: a translucent accent colour
QByteArray iconSvg(Icon subject);

}  // namespace grip3d
