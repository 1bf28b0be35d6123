#include "model/MeshData.h"

namespace grip3d {
namespace {

// Up to here, testing every triangle is as fast as a BVH, and levels of detail save nothing.
constexpr size_t maxTrianglesForBruteForce = 32;
// Up to here, TriangleRuns is about as fast as TriangleIndex, and takes a fraction of its memory.
constexpr size_t maxTrianglesForRuns = 1024;
// Up to here, a derived structure takes only a few milliseconds to build.
constexpr size_t maxTrianglesToBuildAtOnce = 20'000;
// Likewise for those that fit shapes to the triangles.
constexpr size_t maxTrianglesToRecognizeAtOnce = 5'000;

template <typename Result>
const Result* recognized(const MeshData& mesh, const Lazy<Result>& lazy, MeshData::Patience patience) {
    const size_t triangles = mesh.surface().triangleCount();
    if (triangles == 0)
        return nullptr;
    return patience == MeshData::Patience::Waits || triangles <= maxTrianglesToRecognizeAtOnce
               ? lazy.wait(mesh)
               : lazy.get(mesh, Lazy<Result>::Where::InBackground);
}

}  // namespace

Mesh MeshData::make(Kind kind, Surface surface, Appearance appearance) {
    return Mesh(std::make_shared<MeshData>(kind, std::move(surface), std::move(appearance)));
}

template <typename Value>
const Value* MeshData::derived(const Lazy<Value>& value) const {
    using Where = typename Lazy<Value>::Where;
    return value.get(*this,
                     m_surface.pieceCount() <= maxTrianglesToBuildAtOnce ? Where::CallingThread : Where::InBackground);
}

std::optional<TriangleHit> MeshData::cast(const Ray& ray, double reach) const {
    if (m_surface.triangleCount() > maxTrianglesForBruteForce) {
        if (const TriangleIndex* index = m_surface.triangleCount() > maxTrianglesForRuns ? derived(m_index) : nullptr)
            return index->cast(ray, reach);
        if (const TriangleRuns* triangleRuns = runs())
            return triangleRuns->cast(ray, reach);
    }
    TriangleCast query(m_surface, ray, reach);
    for (size_t triangle = 0; triangle < m_surface.triangleCount(); ++triangle)
        query.test(triangle);
    return query.nearest();
}

const Features* MeshData::features() const {
    return derived(m_features);
}

const Solidity* MeshData::solidity() const {
    const Solidity* found = m_solidity.wait(*this);
    return found && (found->isSolid || m_surface.isClosed) ? found : nullptr;
}

const EdgeLines* MeshData::edgeLines(Patience patience) const {
    return patience == Patience::Waits ? m_edgeLines.wait(*this)
                                       : m_edgeLines.get(*this, Lazy<EdgeLines>::Where::InBackground);
}

const StrokeIndex* MeshData::strokeIndex(Patience patience) const {
    return patience == Patience::Waits ? m_strokeIndex.wait(*this) : derived(m_strokeIndex);
}

const Patches* MeshData::patches(Patience patience) const {
    return recognized(*this, m_patches, patience);
}

const ContactTree* MeshData::contactTree(Patience patience) const {
    return recognized(*this, m_contactTree, patience);
}

void MeshData::startBackgroundWork() const {
    if (m_surface.isStrokes() && m_surface.pieceCount() > maxTrianglesToBuildAtOnce) {
        m_detailLevels.wait(*this);
        derived(m_strokeIndex);
    }
    if (m_surface.triangleCount() > maxTrianglesToBuildAtOnce) {
        derived(m_runBounds);
        derived(m_faces);
        derived(m_index);
    }
    // A level of detail would tear a texture along its seams.
    if (m_surface.triangleCount() > maxTrianglesForBruteForce && !m_appearance.isTextured())
        m_detailLevels.get(*this, Lazy<DetailLevels>::Where::InBackground);
}

}  // namespace grip3d
