#pragma once

#include "files/gltf/GltfDocument.h"

#include <vector>

namespace grip3d::gltf {

// Return the numbers of an accessor whose elements have `width` components. They validate every length.
std::vector<float> readFloats(GltfDocument& document, const QJsonObject& accessor, int width);
std::vector<quint32> readIndices(GltfDocument& document, const QJsonObject& accessor);

}  // namespace grip3d::gltf
