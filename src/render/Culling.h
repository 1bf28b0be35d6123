#pragma once

#include "render/InstanceTable.h"

namespace grip3d {

/// For a small `window` in a large scene, returns those members of a group that may lie in it, from the scene's BVH.
/// Otherwise it returns nothing, since testing all of them is quicker.
std::optional<std::vector<Slot>> membersNear(const InstanceTable& table, Layer layer, Group group,
                                             const SceneView& view, const QRectF& window);

/// Frustum culling: returns the objects of `members` that can be seen in `window` of the viewport, each at the coarsest
/// level of detail that `detail` allows.
std::vector<DrawItem> chooseVisible(const InstanceTable& table, std::span<const Slot> members, const SceneView& view,
                                    const QRectF& window, Detail detail);

/// The result of chooseAll() serves until objects have grown or shrunk on the screen by this factor.
constexpr double draggedListTolerance = 1.25;

/// Returns all of `members` without culling, since a drag can bring any of them into view. Their levels of detail suit
/// their current, dragged positions.
std::vector<DrawItem> chooseAll(const InstanceTable& table, std::span<const Slot> members, const SceneView& view,
                                Detail detail);

/// Returns the objects of `items` that are large enough to show edges. The level of each is one of its EdgeLines.
std::vector<DrawItem> chooseEdges(InstanceTable& table, std::span<const DrawItem> items, const Look& look,
                                  Detail detail);

/// Returns whether the objects have so many triangles that a reduced level of detail is worth its small error.
bool isHeavy(const InstanceTable& table, std::span<const Slot> members);

}  // namespace grip3d
