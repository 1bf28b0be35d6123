#include "model/MeshData.h"

namespace grip3d {
namespace {

// Up to here, trying every triangle is as quick as an index, and coarser levels save nothing.
constexpr size_t tinyMesh = 32;
// Up to here, runs are about as quick as a TriangleIndex, in a fraction of its memory.
constexpr size_t mostForRuns = 1024;
// Up to here, a derived structure takes a few milliseconds.
constexpr size_t smallMesh = 20'000;

}  // namespace

Mesh MeshData::make(Kind kind, Surface surface) {
    return Mesh(std::make_shared<MeshData>(kind, std::move(surface)));
}

template <typename Value>
const Value* MeshData::derived(const Lazy<Value>& value) const {
    using Where = typename Lazy<Value>::Where;
    return value.get(*this, m_surface.triangleCount() <= smallMesh ? Where::Here : Where::InBackground);
}

std::optional<TriangleHit> MeshData::cast(const Ray& ray, double reach) const {
    if (m_surface.triangleCount() > tinyMesh) {
        if (const TriangleIndex* index = m_surface.triangleCount() > mostForRuns ? derived(m_index) : nullptr)
            return index->cast(ray, reach);
        if (const TriangleRuns* boxes = runs())
            return boxes->cast(ray, reach);
    }
    TriangleCast query(m_surface, ray, reach);
    for (size_t triangle = 0; triangle < m_surface.triangleCount(); ++triangle)
        query.test(triangle);
    return query.nearest();
}

const Features* MeshData::features() const {
    return derived(m_features);
}

void MeshData::startBackgroundWork() const {
    if (m_surface.triangleCount() > smallMesh)
        derived(m_index);
    if (m_surface.triangleCount() > tinyMesh)
        m_detailLevels.get(*this, Lazy<DetailLevels>::Where::InBackground);
}

}  // namespace grip3d
