// TriangleIndex without Embree: a Bvh whose leaves are small clusters of neighbouring triangles.
#include "model/TriangleIndex.h"

#include "geometry/Bvh.h"

namespace grip3d {
namespace {

constexpr size_t maxTrianglesPerLeaf = 6;

}  // namespace

struct TriangleIndex::Tree {
    Bvh::Clusters leaves;
    Bvh bvh;
};

TriangleIndex::TriangleIndex(const Surface& surface) : m_surface(surface), m_tree(std::make_unique<Tree>()) {
    const auto centerOf = [&](Bvh::Item triangle) -> Vec3 { return surface.triangleBounds(triangle).center(); };
    m_tree->leaves = Bvh::cluster(surface.triangleCount(), centerOf, surface.bounds, maxTrianglesPerLeaf);
    std::vector<Bvh::Entry> entries;
    entries.reserve(m_tree->leaves.size());
    for (quint32 leaf = 0; leaf < m_tree->leaves.size(); ++leaf) {
        Bounds box;
        for (const quint32 triangle : m_tree->leaves[leaf])
            box.extend(surface.triangleBounds(triangle));
        entries.push_back({leaf, inflated(box, TriangleCast::boxMargin(surface))});
    }
    m_tree->bvh.build(entries);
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
