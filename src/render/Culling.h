#pragma once

#include "render/DrawList.h"

namespace grip3d {

/// While things move, they may be drawn with an error of up to about a pixel.
enum class Detail { Full, Reduced };

/// The objects of `members` that can be seen in `window` of the camera's view, each at the coarsest level that
/// `detail` allows.
std::vector<DrawItem> chooseVisible(const InstanceTable& table, std::span<const Slot> members, const Camera& camera,
                                    const QRectF& window, Detail detail);

/// All of `members`, since a drag can bring any of them into view, at the levels for where it has them now.
std::vector<DrawItem> chooseAll(const InstanceTable& table, std::span<const Slot> members, const Camera& camera,
                                const Displacement& displacement, Detail detail);

/// Whether they are so many triangles that less detail is worth its small error.
bool isHeavy(const InstanceTable& table, std::span<const Slot> members);

}  // namespace grip3d
