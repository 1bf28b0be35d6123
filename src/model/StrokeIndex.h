#pragma once

#include "geometry/Bvh.h"
#include "model/Surface.h"

namespace grip3d {

/// A BVH over the lines or points of a surface.
class StrokeIndex {
public:
    explicit StrokeIndex(const Surface& surface);

    /// Like Bvh::sweep(), but visits each line or point of the clusters that it finds.
    template <typename Visit>
    void sweep(const Ray& ray, const Beam& beam, const double& reach, Visit visit) const {
        m_tree.sweep(ray, beam, reach, [&](size_t leaf) { std::ranges::for_each(m_leaves[leaf], std::ref(visit)); });
    }

private:
    Bvh::Clusters m_leaves;
    Bvh m_tree;
};

}  // namespace grip3d
