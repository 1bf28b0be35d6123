#pragma once

#include "render/Shaders.h"

#include <gtest/gtest.h>
#include <span>

namespace grip3d::test {

/// Whether glslangValidator accepts each of these stages on its own.
testing::AssertionResult compiles(std::span<const ShaderStage> stages);

/// Whether the stages of one program, in the order of the pipeline, fit together.
testing::AssertionResult links(std::span<const ShaderStage> stages);

}  // namespace grip3d::test
