#pragma once

#include "files/MeshArrays.h"

#include <bit>

namespace grip3d::stl {

// Gives equal corners one vertex as they are read. STL repeats each about six times, which would not fit in memory
// well.
class Welder {
public:
    Welder(MeshArrays& mesh, size_t expectedVertices)
        : m_mesh(mesh), m_table(std::bit_ceil(2 * expectedVertices + 16), unused) {
        mesh.vertices.reserve(expectedVertices);
    }

    quint32 vertexAt(const Eigen::Vector3d& corner) {
        const Eigen::Vector3d point = corner.array() + 0.0;  // -0 and +0 must have the same hash
        quint32& entry = find(point);
        if (entry != unused)
            return entry;
        const quint32 vertex = entry = quint32(m_mesh.vertices.size());
        m_mesh.vertices.push_back(point);
        if (3 * m_mesh.vertices.size() > 2 * m_table.size()) {
            m_table.assign(2 * m_table.size(), unused);
            for (quint32 i = 0; i <= vertex; ++i)
                find(m_mesh.vertices[i]) = i;
        }
        return vertex;
    }

private:
    static constexpr quint32 unused = ~0U;
    using Bits = std::array<quint64, 3>;

    // Bits are compared, so that NaN, which the mesh refuses later, cannot fill the table.
    static Bits bitsOf(const Eigen::Vector3d& point) {
        return std::bit_cast<Bits>(std::array{point.x(), point.y(), point.z()});
    }

    quint32& find(const Eigen::Vector3d& point) {
        const Bits bits = bitsOf(point);
        quint64 hash = 0;
        for (const quint64 word : bits)
            hash = (std::rotl(hash ^ word, 32) ^ word >> 7) * 0x9e3779b97f4a7c15ULL;
        for (size_t at = hash >> (64 - std::countr_zero(m_table.size()));; at = (at + 1) & (m_table.size() - 1)) {
            if (m_table[at] == unused || bitsOf(m_mesh.vertices[m_table[at]]) == bits)
                return m_table[at];
        }
    }

    MeshArrays& m_mesh;
    std::vector<quint32> m_table;
};

}  // namespace grip3d::stl
