#pragma once

#include "render/DrawList.h"

namespace grip3d {

/// During motion, a reduced level of detail may be used, with an error of up to about a pixel.
enum class Detail { Full, Reduced };

/// Frustum culling: returns the objects of `members` that can be seen in `window` of the viewport, each at the coarsest
/// level of detail that `detail` allows.
std::vector<DrawItem> chooseVisible(const InstanceTable& table, std::span<const Slot> members, const Camera& camera,
                                    const QRectF& window, Detail detail);

/// Returns all of `members` without culling, since a drag can bring any of them into view. Their levels of detail suit
/// their current, dragged positions.
std::vector<DrawItem> chooseAll(const InstanceTable& table, std::span<const Slot> members, const Camera& camera,
                                const Displacement& displacement, Detail detail);

/// Returns whether the objects have so many triangles that a reduced level of detail is worth its small error.
bool isHeavy(const InstanceTable& table, std::span<const Slot> members);

}  // namespace grip3d
