#include "model/DetailLevels.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <memory>

namespace grip3d {
namespace {

constexpr size_t fewestIndices = 3 * 12;
// Above this, only clustering is quick enough. Below it, collapsing edges strays less.
constexpr size_t mostIndicesToCollapse = 3 * 250'000;

// What the simplifier reads.
struct Input {
    std::span<const quint32> indices;
    const float* positions;
    size_t vertexCount, stride;
};

// About two thirds of the triangles, or none where that fails. The error is that of this step alone, in radii.
DetailLevels::Level coarsened(const Input& finer) {
    constexpr float mostError = 0.2F;
    const size_t before = finer.indices.size();
    const size_t goal = std::clamp(before / 9 * 6, fewestIndices, mostIndicesToCollapse);
    const size_t mostUseful = before * 5 / 6;
    // Not cleared, so that the part which is never written takes no memory.
    const std::unique_ptr<quint32[]> coarser(new quint32[before]);
    size_t size = before;
    float error = 0;
    if (before <= mostIndicesToCollapse)
        size = meshopt_simplify(coarser.get(), finer.indices.data(), before, finer.positions, finer.vertexCount,
                                finer.stride, goal, mostError, 0, &error);
    if (size > mostUseful)
        size = meshopt_simplifySloppy(coarser.get(), finer.indices.data(), before, finer.positions, finer.vertexCount,
                                      finer.stride, goal, mostError, &error);
    return {{coarser.get(), coarser.get() + (size <= mostUseful ? size : 0)},
            double(error * meshopt_simplifyScale(finer.positions, finer.vertexCount, finer.stride))};
}

// The same, for some triangles of a surface. They are handed over with only the vertices that they use, whose number
// sets the simplifier's time and memory, and joined across creases, since it would not move a seam.
DetailLevels::Level coarsened(const Surface& surface, std::span<const quint32> finer) {
    if (finer.size() > mostIndicesToCollapse)
        return coarsened(
            {finer, surface.vertices.front().position.data(), surface.vertices.size(), sizeof(SurfaceVertex)});
    constexpr quint32 unused = ~0U;
    std::vector<quint32> renumbered(surface.joinedCount, unused);
    std::vector<quint32> indices;
    std::vector<quint32> original;
    std::vector<Eigen::Vector3f> positions;
    indices.reserve(finer.size());
    for (const quint32 index : finer) {
        const quint32 vertex = surface.joined(index);
        if (renumbered[vertex] == unused) {
            renumbered[vertex] = quint32(original.size());
            original.push_back(vertex);
            positions.push_back(surface.vertices[vertex].position);
        }
        indices.push_back(renumbered[vertex]);
    }
    DetailLevels::Level level =
        coarsened({indices, positions.front().data(), positions.size(), sizeof(Eigen::Vector3f)});
    for (quint32& index : level.indices)
        index = original[index];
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
            index = surface.joined(index);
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
    double error = 0;
    for (std::span<const quint32> finer = surface.indices; finer.size() >= 2 * fewestIndices;
         finer = levels.back().indices) {
        Level next = coarsened(surface, finer);
        if (next.indices.empty())
            return;
        // The steps stray independently of each other, so their errors add as squares.
        error = std::hypot(error, next.error);
        levels.push_back({withCreases(surface, std::move(next.indices)), error});
    }
}

}  // namespace grip3d
