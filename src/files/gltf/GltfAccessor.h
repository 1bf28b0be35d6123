#pragma once

#include "files/gltf/GltfDocument.h"

#include <Eigen/Core>
#include <vector>

namespace grip3d::gltf {

// Return the numbers of an accessor whose elements have `width` components. They validate every length.
std::vector<float> readFloats(GltfDocument& document, const QJsonObject& accessor, int width);
std::vector<quint32> readIndices(GltfDocument& document, const QJsonObject& accessor);

// Returns a column for each element.
template <int width>
Eigen::Matrix<float, width, Eigen::Dynamic> readColumns(GltfDocument& document, const QJsonObject& accessor) {
    const std::vector<float> numbers = readFloats(document, accessor, width);
    return Eigen::Matrix<float, width, Eigen::Dynamic>::Map(numbers.data(), width, std::ssize(numbers) / width);
}

}  // namespace grip3d::gltf
