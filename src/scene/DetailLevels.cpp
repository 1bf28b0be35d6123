#include "scene/DetailLevels.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <memory>

namespace grip3d {
namespace {

constexpr size_t fewestIndices = 3 * 12;
// Above this, only clustering is quick enough. Below it, collapsing edges strays less.
constexpr size_t mostIndicesToCollapse = 3 * 250'000;

// Triangles with only the vertices that they use. The simplifier's time and memory follow the number of vertices.
struct Compacted {
    Compacted(const Surface& surface, std::vector<quint32> triangles) : indices(std::move(triangles)) {
        std::vector<quint32> renumbered(surface.joinedCount);
        const size_t count =
            meshopt_optimizeVertexFetchRemap(renumbered.data(), indices.data(), indices.size(), renumbered.size());
        meshopt_remapIndexBuffer(indices.data(), indices.data(), indices.size(), renumbered.data());
        positions.resize(count);
        original.resize(count);
        for (quint32 vertex = 0; vertex < renumbered.size(); ++vertex) {
            if (renumbered[vertex] >= count)
                continue;
            positions[renumbered[vertex]] = surface.vertices[vertex].position;
            original[renumbered[vertex]] = vertex;
        }
    }
    std::vector<quint32> indices;
    std::vector<Eigen::Vector3f> positions;
    std::vector<quint32> original;
};

// About two thirds of the triangles, or none where that fails. The error is that of this step alone, in radii.
DetailLevels::Level coarsened(const Compacted& finer) {
    constexpr float mostError = 0.2F;
    constexpr size_t stride = sizeof(Eigen::Vector3f);
    const float* positions = finer.positions.front().data();
    const size_t before = finer.indices.size();
    const size_t goal = std::clamp(before / 9 * 6, fewestIndices, mostIndicesToCollapse);
    const size_t mostUseful = before * 5 / 6;
    // Not cleared, so that the part which is never written takes no memory.
    const std::unique_ptr<quint32[]> coarser(new quint32[before]);
    size_t size = before;
    float error = 0;
    if (before <= mostIndicesToCollapse)
        size = meshopt_simplify(coarser.get(), finer.indices.data(), before, positions, finer.positions.size(), stride,
                                goal, mostError, 0, &error);
    if (size > mostUseful)
        size = meshopt_simplifySloppy(coarser.get(), finer.indices.data(), before, positions, finer.positions.size(),
                                      stride, goal, mostError, &error);
    DetailLevels::Level level{std::vector<quint32>(size <= mostUseful ? size : 0),
                              double(error * meshopt_simplifyScale(positions, finer.positions.size(), stride))};
    meshopt_remapIndexBuffer(level.indices.data(), coarser.get(), level.indices.size(), finer.original.data());
    return level;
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
        Level next = coarsened(Compacted(surface, std::move(joined.indices)));
        if (next.indices.empty())
            return;
        // The steps stray independently of each other, so their errors add as squares.
        joined = {std::move(next.indices), std::hypot(joined.error, next.error)};
        levels.push_back({withCreases(surface, joined.indices), joined.error});
    }
}

}  // namespace grip3d
