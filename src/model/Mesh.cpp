#include <grip3d/Mesh.h>

#include "model/MeshData.h"

namespace grip3d {
namespace {

const Surface& visibleSurface(const Mesh& mesh) {
    static const Surface nothing;
    const MeshData* data = MeshData::of(mesh);
    return data && data->kind() == MeshData::Kind::Drawn ? data->surface() : nothing;
}

}  // namespace

Mesh::Mesh() = default;

Mesh::Mesh(std::shared_ptr<const MeshData> data) : m_data(std::move(data)) {}

bool Mesh::isValid() const {
    return !m_data || m_data->kind() != MeshData::Kind::Invalid;
}

bool Mesh::isDrawn() const {
    return m_data && m_data->kind() == MeshData::Kind::Drawn;
}

Primitive Mesh::primitive() const {
    return visibleSurface(*this).primitive;
}

Material Mesh::material() const {
    return m_data ? m_data->appearance().material : Material();
}

DrawingData Mesh::drawingData() const {
    if (!isDrawn())
        return {};
    const Surface& surface = m_data->surface();
    const Appearance& appearance = m_data->appearance();
    DrawingData data{surface.points, m_data->drawnIndices(), {}, {}, {}, appearance.hasNormals};
    data.positions.resize(m_data->drawnVertices().size());
    for (size_t corner = 0; corner < appearance.drawnIndices.size(); ++corner)
        data.positions[appearance.drawnIndices[corner]] = surface.points[surface.indices[corner]];
    for (size_t i = 0; i < data.positions.size() && !surface.isStrokes(); ++i)
        data.normals.push_back(unpackedNormal(m_data->drawnVertices()[i].normal));
    for (const auto& [textureCoordinates, color] : appearance.paint) {
        if (appearance.isTextured())
            data.textureCoordinates.push_back(textureCoordinates);
        if (appearance.hasColors)
            data.colors.push_back(qRgba(color[0], color[1], color[2], color[3]));
    }
    return data;
}

qsizetype Mesh::triangleCount() const {
    return qsizetype(visibleSurface(*this).triangleCount());
}

Bounds Mesh::bounds() const {
    return m_data ? m_data->surface().bounds : Bounds();
}

const std::vector<Vec3>& Mesh::vertices() const {
    return visibleSurface(*this).points;
}

const std::vector<quint32>& Mesh::indices() const {
    return visibleSurface(*this).indices;
}

std::vector<Eigen::Vector3f> Mesh::normals() const {
    const Surface& surface = visibleSurface(*this);
    std::vector<Eigen::Vector3f> result(surface.vertices.size());
    for (size_t i = 0; i < result.size(); ++i)
        result[i] = surface.normal(i);
    return result;
}

bool Mesh::hasFaceIds() const {
    return !visibleSurface(*this).faceIds.empty();
}

qsizetype Mesh::faceCount() const {
    const Faces* faces = m_data ? m_data->faces() : nullptr;
    return faces ? faces->count() : 0;
}

qsizetype Mesh::faceOf(qsizetype triangle) const {
    const Faces* faces = triangle >= 0 && triangle < triangleCount() ? m_data->faces() : nullptr;
    return faces ? faces->of(triangle) : -1;
}

qsizetype Mesh::edgeCount() const {
    const Features* features = m_data ? m_data->awaitFeatures() : nullptr;
    return features ? features->edgeCount() : 0;
}

std::vector<Vec3> Mesh::edge(qsizetype index) const {
    if (index < 0 || index >= edgeCount())
        return {};
    const std::span<const Features::Feature> pieces = m_data->features()->edge(index);
    std::vector<Vec3> points{pieces.front().from};
    for (const Features::Feature& piece : pieces)
        points.push_back(piece.to);
    return points;
}

}  // namespace grip3d
