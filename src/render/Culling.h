#pragma once

#include "render/DrawList.h"

namespace grip3d {

/// While things move, they may be drawn with an error of up to about a pixel.
enum class Detail { Full, Reduced };

/// The objects of `members` that the camera can see, each at the coarsest level that `detail` allows.
std::vector<Choice> chooseVisible(const InstanceTable& table, std::span<const Slot> members, const Camera& camera,
                                  Detail detail);

/// All of `members`, wherever a drag takes them, for a view in which a pixel covers at least `pixelSize`. Zero
/// asks for full detail.
std::vector<Choice> chooseAll(const InstanceTable& table, std::span<const Slot> members, double pixelSize);

/// Whether they are so many triangles that less detail is worth its small error.
bool isHeavy(const InstanceTable& table, std::span<const Slot> members);

}  // namespace grip3d
