#pragma once

#include "render/InstanceTable.h"

namespace grip3d {

/// One vertex buffer for all the small, unpainted meshes that have too few users to gain from instancing. Each vertex
/// stores its object's slot, so any of them can be drawn in one call.
class MeshBatch {
public:
    struct Vertex {
        SurfaceVertex surface;
        Slot slot;
    };

    /// Updates the buffer to match the table.
    void update(const InstanceTable& table);
    /// Returns the index of the object's first vertex, or nothing if it is not in the batch.
    std::optional<quint32> firstVertex(Slot slot) const {
        return slot < m_entries.size() && m_entries[slot].mesh != Mesh() ? std::optional(m_entries[slot].first)
                                                                         : std::nullopt;
    }
    void bind() { m_buffer.bind(); }

private:
    struct Entry {
        Mesh mesh;
        quint32 first = 0;
    };

    QOpenGLBuffer m_buffer;
    std::vector<Entry> m_entries;  // by slot
    size_t m_used = 0;
    size_t m_capacity = 0;
};

}  // namespace grip3d
