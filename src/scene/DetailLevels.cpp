#include "scene/DetailLevels.h"

#include <meshoptimizer.h>

#include <algorithm>

namespace grip3d {
namespace {

constexpr size_t fewestIndices = 3 * 12;
// Above this, only clustering is quick enough. Below it, collapsing edges strays less.
constexpr size_t mostIndicesToCollapse = 3 * 250'000;

// About half the triangles, or none where that fails. The error is that of this step alone, in radii.
DetailLevels::Level halved(const Surface& surface, const std::vector<quint32>& finer) {
    constexpr float mostError = 0.2F;
    const float* positions = surface.vertices.front().position.data();
    const size_t goal = std::clamp(finer.size() / 6 * 3, fewestIndices, mostIndicesToCollapse);
    const size_t mostUseful = finer.size() * 3 / 4;
    std::vector<quint32> coarser(finer.size());
    size_t size = finer.size();
    float error = 0;
    if (finer.size() <= mostIndicesToCollapse)
        size = meshopt_simplify(coarser.data(), finer.data(), finer.size(), positions, surface.joinedCount,
                                sizeof(SurfaceVertex), goal, mostError, 0, &error);
    if (size > mostUseful)
        size = meshopt_simplifySloppy(coarser.data(), finer.data(), finer.size(), positions, surface.joinedCount,
                                      sizeof(SurfaceVertex), goal, mostError, &error);
    return {{coarser.begin(), coarser.begin() + qsizetype(size <= mostUseful ? size : 0)},
            double(error * meshopt_simplifyScale(positions, surface.joinedCount, sizeof(SurfaceVertex)))};
}

// Gives each corner, of the vertices at its position, the one whose normal suits its new triangle.
std::vector<quint32> withCreases(const Surface& surface, std::vector<quint32> indices) {
    const std::vector<quint32>& split = surface.splitFrom;
    for (size_t i = 0; i < indices.size(); i += 3) {
        const Vec3& first = surface.points[indices[i]];
        const Eigen::Vector3f normal = (surface.points[indices[i + 1]] - first)
                                           .cross(surface.points[indices[i + 2]] - first)
                                           .normalized()
                                           .cast<float>();
        for (quint32& index : std::span(indices).subspan(i, 3)) {
            const auto [begin, end] = std::equal_range(split.begin(), split.end(), index);
            for (auto twin = begin; twin != end; ++twin) {
                const auto other = quint32(surface.joinedCount + (twin - split.begin()));
                if (surface.normal(other).dot(normal) > surface.normal(index).dot(normal))
                    index = other;
            }
        }
    }
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), surface.vertices.size());
    return indices;
}

}  // namespace

DetailLevels::DetailLevels(const Surface& surface) {
    // Joined across its creases, since the simplifier would not move a seam.
    Level joined{surface.indices, 0};
    for (quint32& index : joined.indices)
        index = surface.joined(index);
    while (joined.indices.size() >= 2 * fewestIndices) {
        Level next = halved(surface, joined.indices);
        if (next.indices.empty())
            return;
        // The steps stray independently of each other, so their errors add as squares.
        joined = {std::move(next.indices), std::hypot(joined.error, next.error)};
        levels.push_back({withCreases(surface, joined.indices), joined.error});
    }
}

}  // namespace grip3d
