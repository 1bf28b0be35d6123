#include "model/DetailLevels.h"

#include "base/Background.h"
#include "model/MeshData.h"
#include "model/Silhouette.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <memory>

namespace grip3d {
namespace {

constexpr size_t minIndices = 3 * 12;
// Above this, only vertex clustering is fast enough. Below it, edge collapse gives a smaller error.
constexpr size_t maxIndicesToCollapse = 3 * 250'000;

struct SimplifierInput {
    std::span<const quint32> indices;
    const float* positions;
    size_t vertexCount, stride;
};

// Edge collapse and cache optimisation take time in the square of the number of triangles at a vertex.
bool hasHugeFans(std::span<const quint32> indices, size_t vertexCount) {
    std::vector<quint32> valences(vertexCount, 0);
    size_t work = 0;
    for (const quint32 index : indices)
        work += ++valences[index];
    return work > 32 * indices.size() + 2'000'000;
}

// Keeps about two thirds of the triangles, or none if that fails. The error is that of this step alone, in radii.
DetailLevels::Level simplified(const SimplifierInput& finer) {
    constexpr float maxError = 0.2F;
    const size_t before = finer.indices.size();
    const size_t goal = std::clamp(before / 9 * 6, minIndices, maxIndicesToCollapse);
    const size_t maxUsefulSize = before * 5 / 6;
    // Left uninitialised, so that the part which is never written takes no memory.
    const std::unique_ptr<quint32[]> coarser(new quint32[before]);
    size_t size = before;
    float error = 0;
    if (before <= maxIndicesToCollapse && !hasHugeFans(finer.indices, finer.vertexCount))
        size = meshopt_simplify(coarser.get(), finer.indices.data(), before, finer.positions, finer.vertexCount,
                                finer.stride, goal, maxError, 0, &error);
    if (size > maxUsefulSize)
        size = meshopt_simplifySloppy(coarser.get(), finer.indices.data(), before, finer.positions, finer.vertexCount,
                                      finer.stride, goal, maxError, &error);
    return {{coarser.get(), coarser.get() + (size <= maxUsefulSize ? size : 0)},
            double(error * meshopt_simplifyScale(finer.positions, finer.vertexCount, finer.stride))};
}

// The same, for some triangles of a surface. The simplifier gets only the vertices in use, since its time and memory
// grow with their number. They are welded across creases, since it would not move a seam.
DetailLevels::Level simplified(const Surface& surface, std::span<const quint32> finer) {
    if (finer.size() > maxIndicesToCollapse)
        return simplified(
            {finer, surface.vertices.front().position.data(), surface.vertices.size(), sizeof(SurfaceVertex)});
    constexpr quint32 unused = ~0U;
    std::vector<quint32> renumbered(surface.weldedCount, unused);
    std::vector<quint32> indices;
    std::vector<quint32> original;
    std::vector<Eigen::Vector3f> positions;
    indices.reserve(finer.size());
    for (const quint32 index : finer) {
        const quint32 vertex = surface.welded(index);
        if (renumbered[vertex] == unused) {
            renumbered[vertex] = quint32(original.size());
            original.push_back(vertex);
            positions.push_back(surface.vertices[vertex].position);
        }
        indices.push_back(renumbered[vertex]);
    }
    DetailLevels::Level level =
        simplified({indices, positions.front().data(), positions.size(), sizeof(Eigen::Vector3f)});
    for (quint32& index : level.indices)
        index = original[index];
    return level;
}

// Restores the creases: of the vertices at a corner's position, picks the one whose normal best fits the new triangle.
std::vector<quint32> withCreases(const Surface& surface, std::vector<quint32> indices) {
    const std::vector<quint32>& split = surface.splitFrom;
    for (size_t i = 0; i < indices.size(); i += 3) {
        const Vec3& first = surface.points[indices[i]];
        const Eigen::Vector3f normal = (surface.points[indices[i + 1]] - first)
                                           .cross(surface.points[indices[i + 2]] - first)
                                           .normalized()
                                           .cast<float>();
        for (quint32& index : std::span(indices).subspan(i, 3)) {
            index = surface.welded(index);
            const auto [begin, end] = std::equal_range(split.begin(), split.end(), index);
            for (auto copy = begin; copy != end; ++copy) {
                const auto other = quint32(surface.weldedCount + (copy - split.begin()));
                if (surface.normal(other).dot(normal) > surface.normal(index).dot(normal))
                    index = other;
            }
        }
    }
    if (!hasHugeFans(indices, surface.vertices.size()))
        meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), surface.vertices.size());
    return indices;
}

// Each level keeps one point, at random, of every three in a row, so that the rows of a scanner leave no pattern.
std::vector<DetailLevels::Level> levelsOfPoints(const Surface& surface) {
    std::vector<DetailLevels::Level> levels;
    for (std::span<const quint32> finer = surface.indices; finer.size() > 3000; finer = levels.back().indices) {
        std::vector<quint32> kept(finer.size() / 3);
        for (size_t i = 0; i < kept.size(); ++i)
            kept[i] = finer[3 * i + ((i * 0x9e3779b97f4a7c15ULL) >> 40) % 3];
        // The distance between points that cover a disc.
        const double error = 2 / std::sqrt(double(kept.size()));
        levels.push_back({std::move(kept), error});
    }
    return levels;
}

std::vector<DetailLevels::Level> levelsOfTriangles(const Surface& surface) {
    std::vector<DetailLevels::Level> levels;
    double error = 0;
    Silhouette silhouette(surface);
    for (std::span<const quint32> finer = surface.indices; finer.size() >= 2 * minIndices;
         finer = levels.back().indices) {
        stopIfCanceled();
        DetailLevels::Level next = simplified(surface, finer);
        if (next.indices.empty() || !silhouette.isKeptBy(next.indices))
            break;
        // The errors of the steps are independent, so their squares add.
        error = std::hypot(error, next.error);
        levels.push_back({withCreases(surface, std::move(next.indices)), error});
    }
    return levels;
}

}  // namespace

DetailLevels::DetailLevels(const MeshData& mesh) {
    const Surface& surface = mesh.surface();
    if (surface.primitive != Primitive::Lines)
        levels = surface.isStrokes() ? levelsOfPoints(surface) : levelsOfTriangles(surface);
    const std::vector<quint32>& drawn = mesh.appearance().drawnIndices;
    if (drawn.empty())
        return;
    std::vector<quint32> drawnOf(surface.vertices.size());
    for (size_t corner = 0; corner < drawn.size(); ++corner)
        drawnOf[surface.indices[corner]] = drawn[corner];
    for (Level& level : levels)
        std::ranges::transform(level.indices, level.indices.begin(), [&](quint32 index) { return drawnOf[index]; });
}

}  // namespace grip3d
