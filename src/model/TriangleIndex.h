#pragma once

#include "model/TriangleCast.h"

#include <memory>

namespace grip3d {

/// A BVH for casting rays at a large surface. Its speed does not depend on the order of the triangles.
/// GRIP3D_USE_EMBREE selects the implementation: TriangleIndexEmbree.cpp or TriangleIndexBvh.cpp.
class TriangleIndex {
public:
    /// Throws std::bad_alloc if memory runs out.
    explicit TriangleIndex(const Surface& surface);
    ~TriangleIndex();
    Q_DISABLE_COPY_MOVE(TriangleIndex)

    /// The nearest hit before `reach`.
    std::optional<TriangleHit> cast(const Ray& ray, double reach) const;

private:
    struct Tree;

    const Surface& m_surface;
    std::unique_ptr<Tree> m_tree;
};

}  // namespace grip3d
