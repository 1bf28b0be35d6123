#include "render/MeshStore.h"

namespace grip3d {
namespace {

template <typename Element>
void bindFilled(QOpenGLBuffer& buffer, GLenum target, const std::vector<Element>& contents) {
    const bool fresh = !buffer.isCreated();
    buffer.create();
    buffer.bind();
    // QOpenGLBuffer::allocate stops at 2 GB.
    if (fresh)
        QOpenGLContext::currentContext()->functions()->glBufferData(
            target, qopengl_GLsizeiptr(contents.size() * sizeof(Element)), contents.data(), GL_STATIC_DRAW);
}

}  // namespace

const std::vector<quint32>& StoredMesh::indices(int level) const {
    return level == 0 ? data->surface().indices : data->detailLevels()->levels[level - 1].indices;
}

int StoredMesh::levelWithin(double error) const {
    const DetailLevels* detail = data->detailLevels();
    int level = detail ? int(detail->levels.size()) : 0;
    while (level > 0 && detail->levels[level - 1].error > error)
        --level;
    return level;
}

void StoredMesh::bind(int level) {
    while (int(indexBuffers.size()) <= level)
        indexBuffers.emplace_back(QOpenGLBuffer::IndexBuffer);
    bindFilled(vertexBuffer, GL_ARRAY_BUFFER, data->surface().vertices);
    bindFilled(indexBuffers[level], GL_ELEMENT_ARRAY_BUFFER, indices(level));
}

MeshStore::Index MeshStore::acquire(const Mesh& mesh) {
    const auto [entry, isNew] = m_indexOf.try_emplace(MeshData::of(mesh), m_free.empty() ? size() : m_free.back());
    const Index index = entry->second;
    if (isNew) {
        if (m_free.empty())
            m_meshes.emplace_back();
        else
            m_free.pop_back();
        m_meshes[index].mesh = mesh;
        m_meshes[index].data = entry->first;
        m_new.push_back(index);
    }
    ++m_meshes[index].users;
    return index;
}

void MeshStore::release(Index index) {
    if (--m_meshes[index].users > 0)
        return;
    m_indexOf.erase(m_meshes[index].data);
    m_meshes[index] = StoredMesh();
    m_free.push_back(index);
}

void MeshStore::startBackgroundWork() {
    if (!m_new.empty())
        QOpenGLContext::currentContext()->functions()->glFinish();
    for (const Index index : std::exchange(m_new, {})) {
        if (m_meshes[index].data)
            m_meshes[index].data->startBackgroundWork();
    }
}

}  // namespace grip3d
