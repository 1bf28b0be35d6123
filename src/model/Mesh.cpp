#include <grip3d/Mesh.h>

#include "model/MeshData.h"

#include <QCoreApplication>
#include <algorithm>

namespace grip3d {
namespace {

struct MeshText {
    Q_DECLARE_TR_FUNCTIONS(grip3d::Mesh)
};

QString validationError(const std::vector<Vec3>& vertices, const std::vector<quint32>& indices) {
    if (indices.empty())
        return MeshText::tr("The mesh has no triangles.");
    if (indices.size() % 3 != 0)
        return MeshText::tr("The number of indices, %1, is not a multiple of three.").arg(indices.size());
    if (qsizetype(indices.size() / 3) > Mesh::maxTriangles)
        return MeshText::tr("The mesh has %1 triangles; the limit is %2.")
            .arg(indices.size() / 3)
            .arg(Mesh::maxTriangles);
    if (const quint32 highest = *std::max_element(indices.begin(), indices.end()); highest >= vertices.size())
        return MeshText::tr("Index %1 is out of range: there are %2 vertices.").arg(highest).arg(vertices.size());
    if (const auto bad = std::find_if_not(vertices.begin(), vertices.end(), isInRange); bad != vertices.end()) {
        return (bad->allFinite() ? MeshText::tr("Vertex %1 lies more than 1e15 from the origin.")
                                 : MeshText::tr("Vertex %1 has a coordinate that is not a finite number."))
            .arg(bad - vertices.begin());
    }
    for (size_t i = 0; i < indices.size(); i += 3) {
        const Vec3& corner = vertices[indices[i]];
        if ((vertices[indices[i + 1]] - corner).cross(vertices[indices[i + 2]] - corner).squaredNorm() > 0)
            return {};
    }
    return MeshText::tr("Every triangle has zero area.");
}

const Surface& visibleSurface(const Mesh& mesh) {
    static const Surface nothing;
    const MeshData* data = MeshData::of(mesh);
    return data && data->kind() == MeshData::Kind::Drawn ? data->surface() : nothing;
}

}  // namespace

Mesh::Mesh() = default;

Mesh::Mesh(std::shared_ptr<const MeshData> data) : m_data(std::move(data)) {}

Mesh Mesh::fromTriangles(const std::vector<Vec3>& vertices, const std::vector<quint32>& indices, QString* error) {
    return fromTriangles(vertices, indices, std::vector<quint32>(), error);
}

Mesh Mesh::fromTriangles(const std::vector<Vec3>& vertices, const std::vector<quint32>& indices,
                         const std::vector<quint32>& faceIds, QString* error) {
    QString message = validationError(vertices, indices);
    if (message.isEmpty() && !faceIds.empty() && faceIds.size() != indices.size() / 3)
        message = MeshText::tr("There are %1 face ids for %2 triangles.").arg(faceIds.size()).arg(indices.size() / 3);
    Mesh mesh;
    try {
        if (message.isEmpty()) {
            Surface surface = Surface::from(vertices, indices);
            surface.faceIds = faceIds;
            mesh = MeshData::make(MeshData::Kind::Drawn, std::move(surface));
        }
    } catch (const std::bad_alloc&) {
        message = MeshText::tr("There is not enough memory for the mesh.");
    }
    if (error)
        *error = message;
    return message.isEmpty() ? mesh : MeshData::make(MeshData::Kind::Invalid);
}

bool Mesh::isValid() const {
    return !m_data || m_data->kind() != MeshData::Kind::Invalid;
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
