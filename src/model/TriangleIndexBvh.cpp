// TriangleIndex without Embree: a Bvh whose leaves are small clusters of neighbouring triangles.
#include "model/TriangleIndex.h"

#include "model/PieceClusters.h"

namespace grip3d {
namespace {

constexpr size_t maxTrianglesPerLeaf = 6;

}  // namespace

struct TriangleIndex::Tree {
    Bvh::Clusters leaves;
    Bvh bvh;
};

TriangleIndex::TriangleIndex(const Surface& surface) : m_surface(surface), m_tree(std::make_unique<Tree>()) {
    m_tree->leaves = clusterPieces(surface, maxTrianglesPerLeaf, m_tree->bvh);
}

TriangleIndex::~TriangleIndex() = default;

std::optional<TriangleHit> TriangleIndex::cast(const Ray& ray, double reach) const {
    TriangleCast query(m_surface, ray, reach);
    m_tree->bvh.cast(ray, query.reach(), [&](size_t leaf) {
        for (const quint32 triangle : m_tree->leaves[leaf])
            query.test(triangle);
    });
    return query.nearest();
}

}  // namespace grip3d
