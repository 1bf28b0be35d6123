#include "harness/Image.h"

#include <fstream>
#include <stdexcept>

namespace grip3d::bench {

size_t Image::countDifferences(const Image& other) const {
    // Another route to the same picture, such as a cached buffer, may round differently.
    constexpr int rounding = 8;
    size_t count = 0;
    for (size_t i = 0; i < pixels.size(); ++i) {
        const auto differs = [&](size_t channel) {
            return std::abs(pixels[i][channel] - other.pixels[i][channel]) > rounding;
        };
        count += differs(0) || differs(1) || differs(2);
    }
    return count;
}

void Image::savePpm(const std::filesystem::path& file) const {
    std::ofstream stream(file, std::ios::binary);
    stream << "P6\n" << viewWidth << ' ' << viewHeight << "\n255\n";
    for (int row = viewHeight - 1; row >= 0; --row)
        stream.write(reinterpret_cast<const char*>(&pixels[row * viewWidth]), viewWidth * sizeof(Pixel));
    if (!stream)
        throw std::runtime_error("Cannot write " + file.string());
}

}  // namespace grip3d::bench
