#pragma once

#include "harness/Options.h"
#include "harness/SceneData.h"

namespace grip3d::bench {

/// The same scene, viewpoint and rays on every call and in every process.
SceneData makeScene(SceneKind kind, const std::filesystem::path& assembly);

}  // namespace grip3d::bench
