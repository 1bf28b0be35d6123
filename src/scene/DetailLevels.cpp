#include "scene/DetailLevels.h"

#include <meshoptimizer.h>

namespace grip3d {

DetailLevels::DetailLevels(const Surface& surface) {
    constexpr size_t fewestIndices = 3 * 12;
    // Above this, only clustering is quick enough. Below it, collapsing edges strays less and keeps the creases.
    constexpr size_t mostIndicesToCollapse = 3 * 300'000;
    const float* positions = surface.vertices.front().position.data();
    const size_t count = surface.vertices.size();
    const double extent = meshopt_simplifyScale(positions, count, sizeof(SurfaceVertex));

    while (true) {
        const std::vector<quint32>& finer = levels.empty() ? surface.indices : levels.back().indices;
        if (finer.size() < 2 * fewestIndices)
            return;
        std::vector<quint32> coarser(finer.size());
        const size_t goal = std::max(fewestIndices, finer.size() / 6 * 3);
        size_t size = finer.size();
        float error = 0;
        if (finer.size() <= mostIndicesToCollapse) {
            size = meshopt_simplify(coarser.data(), finer.data(), finer.size(), positions, count, sizeof(SurfaceVertex),
                                    goal, 0.2F, 0, &error);
        }
        if (size > finer.size() * 3 / 4) {
            size = meshopt_simplifySloppy(coarser.data(), finer.data(), finer.size(), positions, count,
                                          sizeof(SurfaceVertex),
                                          std::min(goal, std::max(mostIndicesToCollapse, goal / 6 * 3)), 0.2F, &error);
        }
        if (size == 0 || size > finer.size() * 3 / 4)
            return;
        coarser.resize(size);
        coarser.shrink_to_fit();
        meshopt_optimizeVertexCache(coarser.data(), coarser.data(), size, count);
        levels.push_back({std::move(coarser), (levels.empty() ? 0 : levels.back().error) + double(error) * extent});
    }
}

}  // namespace grip3d
