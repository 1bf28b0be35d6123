#include "model/RunBounds.h"

#include "base/Background.h"

#include <meshoptimizer.h>

namespace grip3d {

RunBounds::RunBounds(const Surface& surface) {
    for (size_t first = 0; first < surface.indices.size(); first += 3 * trianglesPerRun) {
        stopIfCanceled();
        const std::span indices =
            std::span(surface.indices).subspan(first, std::min(3 * trianglesPerRun, surface.indices.size() - first));
        const meshopt_Bounds cone =
            meshopt_computeClusterBounds(indices.data(), indices.size(), surface.vertices.front().position.data(),
                                         surface.vertices.size(), sizeof(SurfaceVertex));
        // Its own sphere leaves out triangles whose area is lost in floats.
        Eigen::AlignedBox3f box;
        for (const quint32 index : indices)
            box.extend(surface.vertices[index].position);
        runs.push_back(
            {box.center(), Eigen::Vector3f(cone.cone_axis), box.diagonal().norm() / 2 + 1e-6F, cone.cone_cutoff});
    }
}

}  // namespace grip3d
