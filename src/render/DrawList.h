#pragma once

#include "render/MeshBatch.h"
#include "render/Pacer.h"

#include <span>

namespace grip3d {

/// The inputs of the mesh shader.
enum Attribute : GLuint { PositionAttribute, NormalAttribute, SlotAttribute };

/// Which side of its triangles a draw skips.
enum class Skip : quint8 { Back, Front, Neither };

/// How one object is to be drawn.
struct Choice {
    static constexpr int asDot = -1;
    Slot slot;
    qint8 level;
    Skip skip;
};

/// Chosen objects, sorted into as few draw calls as they allow, in buffers that can be drawn again and again.
class DrawList {
public:
    void fill(std::span<const Choice> choices, const InstanceTable& table, const MeshBatch& batch);

    /// Whether the whole list is seen in a mirror, which swaps the side to skip.
    enum class Handedness { Kept, Mirrored, Unknown };
    void drawMeshes(Gl& gl, Pacer& pacer, MeshStore& meshes, MeshBatch& batch, Handedness handedness);
    void drawDots(Gl& gl, Pacer& pacer);
    bool hasMeshes() const { return !m_instanced.empty() || !m_batched.empty(); }
    bool hasDots() const { return m_dotCount > 0; }

private:
    struct Range {
        MeshStore::Index mesh;
        int level;
        Skip skip;
        size_t first, count;
    };

    void fillInstanced(std::span<const Choice> choices, const InstanceTable& table);
    void fillBatched(std::span<const Choice> choices, const InstanceTable& table, const MeshBatch& batch);

    QOpenGLBuffer m_slots;
    QOpenGLBuffer m_indices{QOpenGLBuffer::IndexBuffer};
    QOpenGLBuffer m_dots;
    std::vector<Range> m_instanced;  // of m_slots
    std::vector<Range> m_batched;    // of m_indices
    size_t m_dotCount = 0;
};

}  // namespace grip3d
