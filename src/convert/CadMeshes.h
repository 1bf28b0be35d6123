#pragma once

#include "files/ModelBuilder.h"

#include <TDF_Label.hxx>
#include <XCAFPrs_Style.hxx>

namespace grip3d::convert {

// Returns the colour of surfaces in `style`, with its opacity.
std::optional<QRgb> colorOf(const XCAFPrs_Style& style);

// Tessellates the part at `label`. Returns a shape for each solid, one for all other faces, and one for free curves.
std::vector<Shape> tessellate(const TDF_Label& label, ModelBuilder& builder);

}  // namespace grip3d::convert
