#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace grip3d::bench {

enum class SceneKind { A, A100, B, C, Assembly, Step };
enum class Antialiasing { None = 0, FourSamples = 4 };

std::string_view nameOf(SceneKind scene);

/// The command line of `compare` and of a contender, which measures the first of the scenes only.
struct Options {
    std::vector<SceneKind> scenes;
    std::vector<std::string> contenders;  // empty: all that are found
    size_t samples = 100;
    size_t runs = 1;
    Antialiasing antialiasing = Antialiasing::None;
    std::filesystem::path assembly, step;  // the latter has been converted to GLB
    std::filesystem::path imageFolder;     // empty: no images

    /// Throws std::invalid_argument, whose message ends with the usage.
    static Options parse(std::span<char* const> arguments);
    std::vector<std::string> contenderArguments(SceneKind scene) const;
};

}  // namespace grip3d::bench
