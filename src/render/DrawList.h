#pragma once

#include "render/DrawThrottle.h"
#include "render/MeshBatch.h"

#include <span>

namespace grip3d {

/// The vertex attributes of the mesh shader.
enum Attribute : GLuint { PositionAttribute, NormalAttribute, SlotAttribute };

/// Binds `buffer`, and replaces its contents.
void refill(QOpenGLBuffer& buffer, const void* contents, size_t bytes);

/// Which faces a draw call culls.
enum class CullFace : quint8 { Back, Front, Neither };

/// How one object is to be drawn.
struct DrawItem {
    static constexpr int asDot = -1;
    Slot slot;
    qint8 level;
    CullFace cullFace;
};

/// Objects sorted into as few draw calls as possible, in GPU buffers that are reused between frames.
class DrawList {
public:
    void fill(std::span<const DrawItem> items, const InstanceTable& table, const MeshBatch& batch);

    /// Whether the whole list is mirrored, which swaps the faces to cull.
    enum class Handedness { Kept, Mirrored, Unknown };
    void drawMeshes(Gl& gl, DrawThrottle& throttle, MeshStore& meshes, MeshBatch& batch, Handedness handedness);
    void drawDots(Gl& gl, DrawThrottle& throttle);
    bool hasMeshes() const { return !m_instanced.empty() || !m_batched.empty(); }
    bool hasDots() const { return m_dotCount > 0; }

private:
    struct Range {
        MeshStore::Index mesh;
        int level;
        CullFace cullFace;
        size_t first, count;
    };

    void fillInstanced(std::span<const DrawItem> items, const InstanceTable& table);
    void fillBatched(std::span<const DrawItem> items, const InstanceTable& table, const MeshBatch& batch);

    QOpenGLBuffer m_slots;
    QOpenGLBuffer m_indices{QOpenGLBuffer::IndexBuffer};
    QOpenGLBuffer m_dots;
    std::vector<Range> m_instanced;  // ranges of m_slots
    std::vector<Range> m_batched;    // ranges of m_indices
    size_t m_dotCount = 0;
};

}  // namespace grip3d
