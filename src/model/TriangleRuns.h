#pragma once

#include "geometry/Bvh.h"
#include "model/TriangleCast.h"

namespace grip3d {

/// A BVH whose leaves are runs of consecutive triangles. It is built in one pass, but is slow to search if the
/// triangles are in random order. It is enough for a small mesh, and serves a large one until its TriangleIndex is
/// ready.
class GRIP3D_PRIVATE_EXPORT TriangleRuns {
public:
    explicit TriangleRuns(const Surface& surface);
    /// The nearest hit before `reach`.
    std::optional<TriangleHit> cast(const Ray& ray, double reach) const;

    /// Like Bvh::search(), but visits each triangle of the runs that it finds.
    template <typename Cost, typename Visit>
    void search(Cost costOf, const double& bound, Visit visit) const {
        m_tree.search(costOf, bound, [&](size_t run, double cost) {
            forEachTriangle(run, [&](size_t triangle) { visit(triangle, cost); });
        });
    }

private:
    template <typename Visit>
    void forEachTriangle(size_t run, Visit visit) const {
        const size_t end = std::min((run + 1) * m_length, m_surface.triangleCount());
        for (size_t triangle = run * m_length; triangle < end; ++triangle)
            visit(triangle);
    }

    const Surface& m_surface;
    size_t m_length;
    Bvh m_tree;
};

}  // namespace grip3d
