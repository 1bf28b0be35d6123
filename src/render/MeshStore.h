#pragma once

#include "model/MeshData.h"
#include "render/Gl.h"

#include <QOpenGLBuffer>
#include <map>
#include <set>
#include <unordered_map>

namespace grip3d {

/// A mesh that objects of the scene use, and its GPU buffers once it has been drawn outside the MeshBatch.
struct StoredMesh {
    /// Returns the indices of a level of detail. Level 0 is the full mesh.
    const std::vector<quint32>& indices(int level) const;
    /// Returns the coarsest level of detail that deviates by at most `error` times the mesh's radius.
    int levelWithin(double error) const;
    bool isPainted() const { return !data->appearance().paint.empty(); }
    /// These bind a buffer, which they upload at first use. bind() is for the vertices and the indices of `level`.
    void bind(int level);
    void bindPaint();
    void bindEdges();

    Mesh mesh;
    const MeshData* data = nullptr;
    qsizetype users = 0;
    const EdgeLines* edges = nullptr;  // see MeshStore::edgesOf()
    QOpenGLBuffer vertexBuffer, paintBuffer, edgeBuffer;
    std::shared_ptr<Texture> texture;
    std::vector<QOpenGLBuffer> indexBuffers;
};

/// Counts the references to each mesh, and frees its buffers when the last is released.
class MeshStore {
public:
    using Index = quint32;

    /// `patience` says whether a frame waits for the edges of large meshes.
    MeshStore(Gl& gl, MeshData::Patience patience) : m_gl(gl), m_patience(patience) {}

    Index acquire(const Mesh& mesh);
    void release(Index index);
    StoredMesh& operator[](Index index) { return m_meshes[index]; }
    const StoredMesh& operator[](Index index) const { return m_meshes[index]; }
    Index size() const { return Index(m_meshes.size()); }
    /// Binds the texture of `mesh` to unit 1.
    void bindTexture(StoredMesh& mesh);

    /// Returns null while the edges are found in the background.
    const EdgeLines* edgesOf(Index index);
    /// Whether a later frame has work to do even if nothing changes.
    bool needsAnotherFrame() const { return !m_awaited.empty() || !m_new.empty(); }
    /// Called before a frame is drawn. Returns whether edges that an earlier frame lacked are ready.
    bool beginFrame();
    /// Called after a frame is drawn, so that the first frame has the CPU to itself.
    void startBackgroundWork();

private:
    enum class Age { ThisFrame, Older, Started };

    std::shared_ptr<Texture> textureOf(const Material& material);

    Gl& m_gl;
    MeshData::Patience m_patience;
    size_t m_trianglesWaitedFor = 0;  // in this frame
    std::set<Index> m_awaited;
    std::map<std::pair<qint64, bool>, std::weak_ptr<Texture>> m_textures;
    std::vector<StoredMesh> m_meshes;
    std::vector<Index> m_free;
    std::map<Index, Age> m_new;  // the meshes whose background work has not been started
    bool m_hasReleased = false;  // in this frame
    std::unordered_map<const MeshData*, Index> m_indexOf;
};

}  // namespace grip3d
