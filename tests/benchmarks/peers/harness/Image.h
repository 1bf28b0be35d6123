#pragma once

#include "harness/SceneData.h"

#include <filesystem>

namespace grip3d::bench {

/// A whole view as glReadPixels gives it for GL_RGB: the bottom row first.
struct Image {
    using Pixel = std::array<std::uint8_t, 3>;
    std::vector<Pixel> pixels = std::vector<Pixel>(size_t(viewWidth) * viewHeight);

    size_t countDifferences(const Image& other) const;
    void savePpm(const std::filesystem::path& file) const;
};

}  // namespace grip3d::bench
