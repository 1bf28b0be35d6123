#include "render/MeshBatch.h"

namespace grip3d {

void MeshBatch::update(const InstanceTable& table) {
    constexpr size_t mostTriangles = 2048;
    constexpr qsizetype mostUsers = 4;
    constexpr size_t mostVertices = 50'000'000;

    std::vector<Slot> wanted;
    size_t total = 0;
    size_t missing = 0;
    for (Slot slot = 1; slot < table.size(); ++slot) {
        const StoredMesh* stored = table[slot].mesh != Instance::noMesh ? &table.meshes()[table[slot].mesh] : nullptr;
        const bool belongs = stored && stored->users <= mostUsers && !stored->isPainted() &&
                             stored->data->surface().pieceCount() <= mostTriangles && total < mostVertices;
        if (slot < m_entries.size() && (!belongs || m_entries[slot].mesh != stored->mesh))
            m_entries[slot] = {};
        if (!belongs)
            continue;
        wanted.push_back(slot);
        total += stored->data->drawnVertices().size();
        missing += firstVertex(slot) ? 0 : stored->data->drawnVertices().size();
    }
    // New objects are appended. When the buffer is full, or mostly unused, it is rebuilt without gaps.
    if (m_used + missing > m_capacity || total < m_capacity / 8) {
        m_entries.clear();
        m_used = 0;
        m_capacity = total + total / 4;
        m_buffer.create();
        m_buffer.bind();
        m_buffer.allocate(int(m_capacity * sizeof(Vertex)));
    }
    if (wanted.empty())
        return;
    m_entries.resize(std::max<size_t>(m_entries.size(), wanted.back() + 1));
    m_buffer.bind();
    std::vector<Vertex> vertices;
    for (const Slot slot : wanted) {
        if (firstVertex(slot))
            continue;
        const StoredMesh& stored = table.meshes()[table[slot].mesh];
        vertices.clear();
        for (const SurfaceVertex& vertex : stored.data->drawnVertices())
            vertices.push_back({vertex, slot});
        m_buffer.write(int(m_used * sizeof(Vertex)), vertices.data(), int(vertices.size() * sizeof(Vertex)));
        m_entries[slot] = {stored.mesh, quint32(m_used)};
        m_used += vertices.size();
    }
}

}  // namespace grip3d
