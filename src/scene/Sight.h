#pragma once

#include "geometry/Sections.h"

#include <grip3d/Enums.h>

namespace grip3d {

/// What a view lets the user see, and so snap to.
struct Sight {
    bool seesThroughFaces() const { return style == WireframeStyle || style == XRayStyle; }
    bool operator==(const Sight&) const = default;

    DisplayStyle style = ShadedWithEdgesStyle;
    Sections sections;
};

}  // namespace grip3d
