#pragma once

#include "harness/SceneData.h"

#include <AIS_InteractiveObject.hxx>
#include <SelectMgr_EntityOwner.hxx>

namespace grip3d::bench {

using opencascade::handle;

enum class Edges { Hidden, Shown };

/// One placed, selectable object for each of the scene's, in the same order. Objects with the same mesh share its
/// pick tree, and its vertex buffers too if they have the same colour.
std::vector<handle<AIS_InteractiveObject>> makeOcctObjects(const SceneData& scene, Edges edges);

/// For an owner that a pick has found among those objects.
ObjectNumber numberOf(const SelectMgr_EntityOwner& owner);

gp_Trsf toOcct(const Eigen::Isometry3d& placement);

}  // namespace grip3d::bench
