#pragma once

#include "model/MeshData.h"
#include "render/Gl.h"

#include <QOpenGLBuffer>
#include <unordered_map>

namespace grip3d {

/// A mesh that objects of the scene use, and its GPU buffers once it has been drawn outside the MeshBatch.
struct StoredMesh {
    /// Returns the indices of a level of detail. Level 0 is the full mesh.
    const std::vector<quint32>& indices(int level) const;
    /// Returns the coarsest level of detail that deviates by at most `error` times the mesh's radius.
    int levelWithin(double error) const;
    /// Binds the vertices and the indices of `level`, uploading them at first use.
    void bind(int level);

    Mesh mesh;
    const MeshData* data = nullptr;
    qsizetype users = 0;
    QOpenGLBuffer vertexBuffer;
    std::vector<QOpenGLBuffer> indexBuffers;
};

/// Counts the references to each mesh, and frees its buffers when the last is released.
class MeshStore {
public:
    using Index = quint32;

    Index acquire(const Mesh& mesh);
    void release(Index index);
    StoredMesh& operator[](Index index) { return m_meshes[index]; }
    const StoredMesh& operator[](Index index) const { return m_meshes[index]; }
    Index size() const { return Index(m_meshes.size()); }
    /// Called after a frame is drawn, so that the first frame has the CPU to itself.
    void startBackgroundWork();

private:
    std::vector<StoredMesh> m_meshes;
    std::vector<Index> m_free;
    std::vector<Index> m_new;
    std::unordered_map<const MeshData*, Index> m_indexOf;
};

}  // namespace grip3d
