#pragma once

#include "render/DrawThrottle.h"
#include "render/MeshBatch.h"

#include <span>

namespace grip3d {

/// The inputs of the mesh shader.
enum Attribute : GLuint { PositionAttribute, NormalAttribute, SlotAttribute };

/// Which side of its triangles a draw skips.
enum class CullFace : quint8 { Back, Front, Neither };

/// How one object is to be drawn.
struct DrawItem {
    static constexpr int asDot = -1;
    Slot slot;
    qint8 level;
    CullFace cullFace;
};

/// Chosen objects, sorted into as few draw calls as they allow, in buffers that can be drawn again and again.
class DrawList {
public:
    void fill(std::span<const DrawItem> items, const InstanceTable& table, const MeshBatch& batch);

    /// Whether the whole list is seen in a mirror, which swaps the side to skip.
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
    std::vector<Range> m_instanced;  // of m_slots
    std::vector<Range> m_batched;    // of m_indices
    size_t m_dotCount = 0;
};

}  // namespace grip3d
