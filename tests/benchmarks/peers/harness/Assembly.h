#pragma once

#include "harness/SceneData.h"

#include <filesystem>

namespace grip3d::bench {

/// The meshes and placed parts of a model file, turned to Z up. Throws std::runtime_error if there are none.
SceneData readAssembly(const std::filesystem::path& file);

}  // namespace grip3d::bench
