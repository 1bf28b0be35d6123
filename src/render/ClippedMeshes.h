#pragma once

#include "render/ViewSpaceGeometry.h"

namespace grip3d {

/// Moves the objects that are huge compared with the view, such as a floor of 10 km seen from 10 cm, from `items` and
/// `edges` to `geometry`, up to a budget of triangles. In floats, their distant corners would shift the part that is in
/// view by many pixels. Returns whether there were any.
bool takeHugeObjects(std::vector<DrawItem>& items, std::vector<DrawItem>& edges, const InstanceTable& table,
                     const SceneView& view, ViewSpaceGeometry& geometry);

}  // namespace grip3d
