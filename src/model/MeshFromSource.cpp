// Mesh: checking a host's data, and making a mesh of it.
#include <grip3d/Mesh.h>

#include "model/MeshData.h"

#include <QCoreApplication>
#include <algorithm>

namespace grip3d {
namespace {

struct MeshText {
    Q_DECLARE_TR_FUNCTIONS(grip3d::Mesh)
};

QString countError(Primitive primitive, size_t indexCount) {
    const bool isTriangles = primitive == Primitive::Triangles;
    const size_t count = indexCount / cornersOf(primitive);
    if (indexCount == 0)
        return isTriangles ? MeshText::tr("The mesh has no triangles.")
                           : MeshText::tr("The mesh has no lines or points.");
    if (indexCount % cornersOf(primitive) != 0)
        return (isTriangles ? MeshText::tr("The number of indices, %1, is not a multiple of three.")
                            : MeshText::tr("The number of indices, %1, is not a multiple of two."))
            .arg(indexCount);
    if (qsizetype(count) > Mesh::maxTriangles)
        return (isTriangles ? MeshText::tr("The mesh has %1 triangles; the limit is %2.")
                            : MeshText::tr("The mesh has %1 lines or points; the limit is %2."))
            .arg(count)
            .arg(Mesh::maxTriangles);
    return {};
}

QString attributeError(const MeshSource& source, size_t triangles) {
    const size_t vertices = source.positions.size();
    if (triangles == 0 && (!source.triangleColors.empty() || !source.faceIds.empty()))
        return MeshText::tr("Lines and points cannot have triangle colours or face ids.");
    if (triangles > 0 && !source.material.texture.isNull() && source.textureCoordinates.empty())
        return MeshText::tr("There is a texture, but there are no texture coordinates.");
    if (const double cutoff = source.material.alphaCutoff; std::isnan(cutoff) || cutoff < 0 || cutoff > 1)
        return MeshText::tr("The alpha cutoff, %1, is not between 0 and 1.").arg(cutoff);
    const std::array<std::tuple<size_t, size_t, const char*>, 5> attributes{
        {{source.normals.size(), vertices, QT_TRANSLATE_NOOP("grip3d::Mesh", "There are %1 normals for %2 vertices.")},
         {source.textureCoordinates.size(), vertices,
          QT_TRANSLATE_NOOP("grip3d::Mesh", "There are %1 texture coordinates for %2 vertices.")},
         {source.vertexColors.size(), vertices,
          QT_TRANSLATE_NOOP("grip3d::Mesh", "There are %1 colours for %2 vertices.")},
         {source.triangleColors.size(), triangles,
          QT_TRANSLATE_NOOP("grip3d::Mesh", "There are %1 colours for %2 triangles.")},
         {source.faceIds.size(), triangles,
          QT_TRANSLATE_NOOP("grip3d::Mesh", "There are %1 face ids for %2 triangles.")}}};
    for (const auto& [given, needed, text] : attributes) {
        if (given != 0 && given != needed)
            return MeshText::tr(text).arg(given).arg(needed);
    }
    return {};
}

QString geometryError(const MeshSource& source, std::span<const quint32> indices) {
    const Positions& vertices = source.positions;
    if (const quint32 highest = std::ranges::max(indices); highest >= vertices.size())
        return MeshText::tr("Index %1 is out of range: there are %2 vertices.").arg(highest).arg(vertices.size());
    for (size_t i = 0; i < vertices.size(); ++i) {
        if (!isInRange(vertices[i]))
            return (vertices[i].allFinite() ? MeshText::tr("Vertex %1 lies more than 1e15 from the origin.")
                                            : MeshText::tr("Vertex %1 has a coordinate that is not a finite number."))
                .arg(i);
    }
    if (source.primitive != Primitive::Triangles)
        return {};
    for (size_t i = 0; i < indices.size(); i += 3) {
        const Vec3 corner = vertices[indices[i]];
        if ((vertices[indices[i + 1]] - corner).cross(vertices[indices[i + 2]] - corner).squaredNorm() > 0)
            return {};
    }
    return MeshText::tr("Every triangle has zero area.");
}

// What it means that a source has no indices.
enum class WithoutIndices { IsEmpty, IsInOrder };

Mesh makeMesh(const MeshSource& source, WithoutIndices withoutIndices, QString* error) {
    const bool isInOrder = source.indices.empty() && withoutIndices == WithoutIndices::IsInOrder;
    const size_t indexCount = isInOrder ? source.positions.size() : source.indices.size();
    QString message = countError(source.primitive, indexCount);
    if (isInOrder && indexCount % cornersOf(source.primitive) != 0)
        message = MeshText::tr("The number of vertices, %1, is not a multiple of %2.")
                      .arg(indexCount)
                      .arg(cornersOf(source.primitive));
    Mesh mesh;
    try {
        std::vector<quint32> inOrder(isInOrder && message.isEmpty() ? indexCount : 0);
        std::iota(inOrder.begin(), inOrder.end(), 0);
        const std::span<const quint32> indices(isInOrder ? inOrder.data() : source.indices.data(),
                                               message.isEmpty() ? indexCount : 0);
        if (message.isEmpty())
            message = attributeError(source, source.primitive == Primitive::Triangles ? indexCount / 3 : 0);
        if (message.isEmpty())
            message = geometryError(source, indices);
        if (message.isEmpty()) {
            Surface surface = Surface::from(source.positions, indices, source.primitive);
            surface.faceIds.assign(source.faceIds.begin(), source.faceIds.end());
            Appearance appearance(source, indices, surface);
            mesh = MeshData::make(MeshData::Kind::Drawn, std::move(surface), std::move(appearance));
        }
    } catch (const std::bad_alloc&) {
        message = MeshText::tr("There is not enough memory for the mesh.");
    }
    if (error)
        *error = message;
    return message.isEmpty() ? mesh : MeshData::make(MeshData::Kind::Invalid);
}

}  // namespace

Mesh Mesh::fromSource(const MeshSource& source, QString* error) {
    return makeMesh(source, WithoutIndices::IsInOrder, error);
}

Mesh Mesh::fromTriangles(const std::vector<Vec3>& vertices, const std::vector<quint32>& indices, QString* error) {
    return makeMesh({vertices, indices}, WithoutIndices::IsEmpty, error);
}

Mesh Mesh::fromTriangles(const std::vector<Vec3>& vertices, const std::vector<quint32>& indices,
                         const std::vector<quint32>& faceIds, QString* error) {
    return makeMesh({.positions = vertices, .indices = indices, .faceIds = faceIds}, WithoutIndices::IsEmpty, error);
}

}  // namespace grip3d
