#pragma once

#include "harness/SceneData.h"

#include <algorithm>
#include <span>

namespace grip3d::bench {

/// Something to be grouped, an object or a triangle, and where it is.
struct Located {
    Eigen::Vector3f center;
    std::uint32_t number;
};

inline std::vector<Located> locateBystanders(const SceneData& scene) {
    std::vector<Vec3> meshCenters;
    meshCenters.reserve(scene.meshes.size());
    for (const MeshData& mesh : scene.meshes)
        meshCenters.emplace_back(mesh.bounds().center());
    std::vector<Located> items;
    items.reserve(scene.subject());
    for (const ObjectNumber number : scene.bystanders()) {
        const ObjectData& object = scene.objects[number];
        items.push_back({(object.placement() * meshCenters[object.mesh]).cast<float>(), number});
    }
    return items;
}

inline std::array<std::span<Located>, 2> splitLongestSide(std::span<Located> items) {
    Eigen::AlignedBox3f bounds;
    for (const Located& item : items)
        bounds.extend(item.center);
    Eigen::Index axis = 0;
    bounds.sizes().maxCoeff(&axis);
    const size_t half = items.size() / 2;
    std::nth_element(items.begin(), items.begin() + half, items.end(),
                     [axis](const Located& a, const Located& b) { return a.center[axis] < b.center[axis]; });
    return {items.first(half), items.subspan(half)};
}

/// Builds a four-way tree of a scene graph's groups, which is all the index over objects that a scene graph has.
/// `fillLeaf` gets a new group and its items, of which there are at most `leafSize`.
template <typename MakeGroup, typename FillLeaf>
auto groupSpatially(std::span<Located> items, size_t leafSize, MakeGroup makeGroup, FillLeaf fillLeaf)
    -> decltype(makeGroup()) {
    auto group = makeGroup();
    if (items.size() <= leafSize) {
        fillLeaf(*group, items);
        return group;
    }
    for (const std::span<Located> half : splitLongestSide(items)) {
        for (const std::span<Located> quarter : splitLongestSide(half))
            group->addChild(groupSpatially(quarter, leafSize, makeGroup, fillLeaf));
    }
    return group;
}

}  // namespace grip3d::bench
