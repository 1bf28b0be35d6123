#pragma once

#include "geometry/Sections.h"

#include <grip3d/Enums.h>

#include <chrono>

namespace grip3d {

/// After this long without motion, a view is drawn in full detail.
constexpr std::chrono::duration<double> restTime{0.2};

/// What a view lets the user see, and so snap to.
struct Sight {
    bool seesThroughFaces() const { return style == WireframeStyle || style == XRayStyle; }
    bool operator==(const Sight&) const = default;

    DisplayStyle style = ShadedWithEdgesStyle;
    Sections sections;
};

}  // namespace grip3d
