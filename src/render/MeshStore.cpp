#include "render/MeshStore.h"

#include "base/Misuse.h"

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

bool usesAlpha(const Material& material) {
    return material.texture.hasAlphaChannel() && material.alpha != Material::Alpha::Ignore;
}

std::pair<qint64, bool> textureKeyOf(const Material& material) {
    return {material.texture.cacheKey(), usesAlpha(material)};
}

// Or filtering would mix in the colour of clear texels. Qt would multiply in sRGB, and the GPU filters in linear space.
void premultiply(QImage& texels) {
    std::array<double, 256> factors{};
    for (size_t alpha = 0; alpha < factors.size(); ++alpha)
        factors[alpha] = std::pow(double(alpha) / 255, 1 / 2.2);
    const std::span bytes(texels.bits(), size_t(texels.sizeInBytes()));
    for (size_t i = 0; i < bytes.size(); i += 4) {
        for (uchar& channel : bytes.subspan(i, bytes[i + 3] < 255 ? 3 : 0))
            channel = uchar(std::lround(channel * factors[bytes[i + 3]]));
    }
}

GLint wrapModeOf(Material::Wrap wrap) {
    return wrap == Material::Wrap::Repeat   ? GL_REPEAT
           : wrap == Material::Wrap::Mirror ? GL_MIRRORED_REPEAT
                                            : GL_CLAMP_TO_EDGE;
}

}  // namespace

const std::vector<quint32>& StoredMesh::indices(int level) const {
    return level == 0 ? data->drawnIndices() : data->detailLevels()->levels[level - 1].indices;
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
    bindFilled(vertexBuffer, GL_ARRAY_BUFFER, data->drawnVertices());
    bindFilled(indexBuffers[level], GL_ELEMENT_ARRAY_BUFFER, indices(level));
}

void StoredMesh::bindPaint() {
    bindFilled(paintBuffer, GL_ARRAY_BUFFER, data->appearance().paint);
}

void StoredMesh::bindEdges() {
    bindFilled(edgeBuffer, GL_ARRAY_BUFFER, edges->vertices);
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
        m_new[index] = Age::ThisFrame;
    }
    ++m_meshes[index].users;
    return index;
}

void MeshStore::release(Index index) {
    if (--m_meshes[index].users > 0)
        return;
    m_indexOf.erase(m_meshes[index].data);
    m_awaited.erase(index);
    m_new.erase(index);
    m_hasReleased = true;
    if (m_meshes[index].texture.use_count() == 1)
        m_textures.erase(textureKeyOf(m_meshes[index].data->appearance().material));
    m_meshes[index] = StoredMesh();
    m_free.push_back(index);
}

std::shared_ptr<Texture> MeshStore::textureOf(const Material& material) {
    const QImage& image = material.texture;
    std::weak_ptr<Texture>& known = m_textures[textureKeyOf(material)];
    if (std::shared_ptr<Texture> texture = known.lock())
        return texture;
    const int largest = integerOf(m_gl, GL_MAX_TEXTURE_SIZE);
    const QSize size = image.size().boundedTo({largest, largest});
    require(size == image.size(), "ManipulatorWidget", "a texture is too large for this GPU, and is scaled to", size);
    QImage texels = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        .convertToFormat(usesAlpha(material) ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
    if (usesAlpha(material))
        premultiply(texels);
    const auto texture = std::make_shared<Texture>(m_gl);
    texture->allocate(texels.size(), GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR);
    // An image that wraps the host's memory may have longer lines.
    m_gl.glPixelStorei(GL_UNPACK_ROW_LENGTH, GLint(texels.bytesPerLine() / 4));
    texture->upload(texels.rect(), texels.constBits());
    m_gl.glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    texture->generateMipmaps();
    known = texture;
    return texture;
}

void MeshStore::bindTexture(StoredMesh& mesh) {
    const Material& material = mesh.data->appearance().material;
    m_gl.glActiveTexture(GL_TEXTURE1);
    if (!mesh.texture)
        mesh.texture = textureOf(material);
    mesh.texture->bind();
    m_gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrapModeOf(material.wrapX));
    m_gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrapModeOf(material.wrapY));
    m_gl.glActiveTexture(GL_TEXTURE0);
}

const EdgeLines* MeshStore::edgesOf(Index index) {
    // A frame waits for this many, or a host that sets a new mesh for every frame would never see its edges.
    constexpr size_t mostTrianglesToWaitFor = 200'000;
    StoredMesh& mesh = m_meshes[index];
    if (mesh.edges || m_awaited.contains(index))
        return mesh.edges;
    const size_t triangles = m_trianglesWaitedFor + mesh.data->surface().triangleCount();
    if (triangles <= mostTrianglesToWaitFor)
        m_trianglesWaitedFor = triangles;
    mesh.edges = mesh.data->edgeLines(triangles <= mostTrianglesToWaitFor ? MeshData::Patience::Waits : m_patience);
    if (!mesh.edges)
        m_awaited.insert(index);
    return mesh.edges;
}

bool MeshStore::beginFrame() {
    m_trianglesWaitedFor = 0;
    // Each arrival costs a full redraw, so they are taken all at once.
    const auto isReady = [this](Index index) { return m_meshes[index].data->edgeLines(m_patience) != nullptr; };
    return !m_awaited.empty() && std::ranges::all_of(m_awaited, isReady) && !std::exchange(m_awaited, {}).empty();
}

void MeshStore::startBackgroundWork() {
    // A mesh that has just replaced another may well be replaced in the next frame.
    const bool isReplacing = std::exchange(m_hasReleased, false);
    std::vector<const MeshData*> due;
    for (auto& [index, age] : m_new) {
        if (std::exchange(age, Age::Older) == Age::Older || !isReplacing) {
            due.push_back(m_meshes[index].data);
            age = Age::Started;
        }
    }
    std::erase_if(m_new, [](const auto& each) { return each.second == Age::Started; });
    // A software rasteriser is still busy with the frame.
    if (!due.empty() && isSoftware(m_gl))
        m_gl.glFinish();
    std::ranges::for_each(due, &MeshData::startBackgroundWork);
}

}  // namespace grip3d
