#pragma once

#include "overlay/Overlay.h"

namespace grip3d {

/// The shader antialiases a stroke from the distance to its centre line.
struct OverlayVertex {
    float x, y;
    float across, halfWidth, shadow;
    std::array<quint8, 4> color;
    bool operator==(const OverlayVertex&) const = default;
};

/// The shapes of `overlay` as triangles.
std::vector<OverlayVertex> tessellate(const Overlay& overlay);

}  // namespace grip3d
