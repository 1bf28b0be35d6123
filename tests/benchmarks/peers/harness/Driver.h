#pragma once

#include "harness/Contender.h"

namespace grip3d::bench {

/// Measures every row on the scene, which is the first that the options name, and writes the results as they come.
void measure(Contender& contender, const std::string& name, const SceneData& scene, const Options& options);

}  // namespace grip3d::bench
