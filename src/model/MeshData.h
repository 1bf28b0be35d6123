#pragma once

#include <grip3d/Mesh.h>

#include "model/Appearance.h"
#include "model/DetailLevels.h"
#include "model/EdgeLines.h"
#include "model/Faces.h"
#include "model/Features.h"
#include "model/Lazy.h"
#include "model/Patches.h"
#include "model/RunBounds.h"
#include "model/Solidity.h"
#include "model/StrokeIndex.h"
#include "model/Surface.h"
#include "model/TriangleIndex.h"
#include "model/TriangleRuns.h"
#include "model/contact/ContactTree.h"

namespace grip3d {

/// What a Mesh shares between its copies: the surface, and the structures derived from it on demand.
class GRIP3D_PRIVATE_EXPORT MeshData : public std::enable_shared_from_this<MeshData> {
public:
    enum class Kind { Drawn, Proxy, Invalid };

    MeshData(Kind kind, Surface surface, Appearance appearance)
        : m_kind(kind), m_surface(std::move(surface)), m_appearance(std::move(appearance)) {}
    static Mesh make(Kind kind, Surface surface = {}, Appearance appearance = {});
    /// Null for the empty mesh.
    static const MeshData* of(const Mesh& mesh) { return mesh.m_data.get(); }

    Kind kind() const { return m_kind; }
    const Surface& surface() const { return m_surface; }
    const Appearance& appearance() const { return m_appearance; }
    const std::vector<SurfaceVertex>& drawnVertices() const {
        return m_appearance.vertices.empty() ? m_surface.vertices : m_appearance.vertices;
    }
    const std::vector<quint32>& drawnIndices() const {
        return m_appearance.vertices.empty() ? m_surface.indices : m_appearance.drawnIndices;
    }

    /// The nearest triangle before `reach`, for a ray in the mesh's coordinates. It never waits for an index.
    std::optional<TriangleHit> cast(const Ray& ray, double reach) const;
    /// Null if there is no memory for them.
    const TriangleRuns* runs() const { return m_runs.get(*this, Lazy<TriangleRuns>::Where::CallingThread); }
    /// Null while they are built in the background.
    const Features* features() const;
    /// These wait for their result. They are null for a mesh that is not drawn, or if there is no memory.
    const Features* awaitFeatures() const { return m_kind == Kind::Drawn ? m_features.wait(*this) : nullptr; }
    const Faces* faces() const { return m_kind == Kind::Drawn ? m_faces.wait(*this) : nullptr; }
    /// Null unless the mesh encloses a volume, which a section then caps.
    const Solidity* solidity() const;
    /// A large mesh builds these in the background. Unless the caller waits, they are null until then.
    enum class Patience { Waits, DoesNotWait };
    const EdgeLines* edgeLines(Patience patience) const;
    const StrokeIndex* strokeIndex(Patience patience) const;
    /// Also null for a mesh without triangles.
    const Patches* patches(Patience patience) const;
    const ContactTree* contactTree(Patience patience) const;
    /// These are null for a mesh too small to have them, and until startBackgroundWork() has made them.
    const DetailLevels* detailLevels() const { return m_detailLevels.ifReady(); }
    const RunBounds* runBounds() const { return m_runBounds.ifReady(); }
    /// Starts building the structures that would take too long at first use.
    void startBackgroundWork() const;

private:
    template <typename Value>
    const Value* derived(const Lazy<Value>& value) const;

    Kind m_kind;
    Surface m_surface;
    Appearance m_appearance;
    Lazy<Solidity> m_solidity;
    Lazy<EdgeLines> m_edgeLines;
    Lazy<StrokeIndex> m_strokeIndex;
    Lazy<TriangleIndex> m_index;
    Lazy<TriangleRuns> m_runs;
    Lazy<Faces> m_faces;
    Lazy<Patches> m_patches;
    Lazy<ContactTree> m_contactTree;
    Lazy<Features> m_features;
    Lazy<DetailLevels> m_detailLevels;
    Lazy<RunBounds> m_runBounds;
};

}  // namespace grip3d
