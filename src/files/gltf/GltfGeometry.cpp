#include "files/gltf/GltfGeometry.h"

#include "files/Limits.h"
#include "files/gltf/GltfFormat.h"

#include <QJsonDocument>
#include <QtEndian>

namespace grip3d {
namespace {

qint64 indexSize(const QJsonObject& accessor) {
    switch (accessor[u"componentType"].toInt()) {
    case gltf::UnsignedByte: return 1;
    case gltf::UnsignedShort: return 2;
    case gltf::UnsignedInt: return 4;
    default: throw GltfDocument::badValue(u"componentType");
    }
}

std::vector<quint32> integersOf(QByteArrayView bytes) {
    std::vector<quint32> integers(bytes.size() / sizeof(quint32));
    for (size_t i = 0; i < integers.size(); ++i)
        integers[i] = qFromLittleEndian<quint32>(bytes.data() + i * sizeof(quint32));
    return integers;
}

}  // namespace

std::optional<size_t> GltfGeometry::add(const QJsonObject& primitive, const Eigen::Vector3d& origin) {
    const qint64 mode = GltfDocument::size(primitive, u"mode", gltf::TriangleList);
    const QJsonValue positionsAt = primitive[u"attributes"][u"POSITION"], indicesAt = primitive[u"indices"];
    if (mode > gltf::TriangleFan)
        throw GltfDocument::badValue(u"mode");
    if (mode < gltf::TriangleList || positionsAt.isUndefined())
        return std::nullopt;
    const bool isIndexed = !indicesAt.isUndefined();
    const QJsonObject positions = m_document.entry(u"accessors", positionsAt);
    const QJsonObject corners = isIndexed ? m_document.entry(u"accessors", indicesAt) : positions;
    const qint64 cornerCount = GltfDocument::size(corners, u"count");
    if (mode == gltf::TriangleList && cornerCount % 3 != 0)
        throw Refusal(FileText::tr("A mesh has %1 corners, which is not a multiple of three.").arg(cornerCount));
    if (cornerCount < 3)
        return std::nullopt;

    const auto [known, isNew] = m_known.try_emplace(
        {positionsAt.toInteger(), indicesAt.toInteger(-1), mode, origin.x(), origin.y(), origin.z()}, m_known.size());
    if (isNew) {
        if (positions[u"componentType"].toInt() != gltf::Float)
            throw GltfDocument::badValue(u"componentType");
        const QJsonObject attributes{{"POSITION", copyAccessor(positions, "VEC3", sizeof(Eigen::Vector3f))}};
        QJsonObject copy{{"mode", mode}, {"attributes", attributes}};
        if (isIndexed)
            copy[u"indices"] = copyAccessor(corners, "SCALAR", indexSize(corners));
        m_meshes.append(QJsonObject{{"primitives", QJsonArray{copy}}});
        m_input.pieces.push_back({mode == gltf::TriangleList ? cornerCount / 3 : cornerCount - 2, origin});
    }
    return known->second;
}

std::optional<Mesh> GltfGeometry::exactMesh(const QJsonObject& primitive) {
    const QJsonValue view = primitive[u"extras"][gltf::exactPositionsKey];
    if (view.isUndefined() || !m_document.isOurs())
        return std::nullopt;
    const auto [entry, isNew] = m_exactMeshes.try_emplace(view.toInteger(-1));
    if (!isNew)
        return entry->second;
    const auto bytesAt = [this](const QJsonValue& index) {
        return m_document.bytesOf(m_document.entry(u"bufferViews", index));
    };
    const QByteArrayView positions = bytesAt(view);
    const QByteArrayView corners = bytesAt(m_document.entry(u"accessors", primitive[u"indices"])[u"bufferView"]);
    const QJsonValue facesAt = primitive[u"extras"][gltf::faceIdsKey];
    const QByteArrayView faces = facesAt.isUndefined() ? QByteArrayView() : bytesAt(facesAt);
    claimMemory(positions.size() + corners.size() + faces.size());
    std::vector<Eigen::Vector3d> vertices(positions.size() / sizeof(Eigen::Vector3d));
    for (size_t i = 0; i < vertices.size(); ++i)
        qFromLittleEndian<double>(positions.data() + i * sizeof(Eigen::Vector3d), 3, vertices[i].data());
    QString fault;
    entry->second = Mesh::fromTriangles(vertices, integersOf(corners), integersOf(faces), &fault);
    if (!fault.isEmpty())
        throw Refusal(fault);
    return entry->second;
}

// Many meshes may share the same data, or have none in the file, so the file's size does not limit the memory used.
void GltfGeometry::claimMemory(qint64 bytes) {
    m_claimedBytes += bytes;
    if (m_claimedBytes > (qint64(64) << 20) + 16 * m_document.bytesRead())
        throw Refusal(FileText::tr("The meshes unpack to more than the limit of 64 MiB plus 16 times the file."));
    checkFileSize(m_claimedBytes);
}

qsizetype GltfGeometry::copyAccessor(const QJsonObject& accessor, const QString& type, qint64 elementSize) {
    const qint64 count = GltfDocument::size(accessor, u"count");
    if (accessor[u"type"].toString() != type)
        throw GltfDocument::badValue(u"type");
    QJsonObject copy{{"type", type},
                     {"componentType", accessor[u"componentType"].toInt()},
                     {"count", count},
                     {"bufferView", copyView(accessor, count, elementSize)}};
    if (accessor.contains(u"sparse"))
        copy[u"sparse"] = copySparse(accessor[u"sparse"].toObject(), count, elementSize);
    m_accessors.append(copy);
    return m_accessors.size() - 1;
}

QJsonObject GltfGeometry::copySparse(const QJsonObject& sparse, qint64 accessorCount, qint64 elementSize) {
    const qint64 count = GltfDocument::size(sparse, u"count");
    if (count > accessorCount)
        throw GltfDocument::badValue(u"count");
    const QJsonObject indices = sparse[u"indices"].toObject();
    return {{"count", count},
            {"indices", QJsonObject{{"componentType", indices[u"componentType"].toInt()},
                                    {"bufferView", copyView(indices, count, indexSize(indices))}}},
            {"values", QJsonObject{{"bufferView", copyView(sparse[u"values"].toObject(), count, elementSize)}}}};
}

// Copies the elements that `user` reads from its buffer view into a new, packed view. If it has no view, they are zero.
qsizetype GltfGeometry::copyView(const QJsonObject& user, qint64 count, qint64 elementSize) {
    constexpr qint64 maxStride = 252;
    const bool isStored = user.contains(u"bufferView");
    const QJsonObject view = isStored ? m_document.entry(u"bufferViews", user[u"bufferView"]) : QJsonObject();
    const QByteArrayView source = isStored ? m_document.bytesOf(view) : QByteArrayView();
    const qint64 offset = GltfDocument::size(user, u"byteOffset", 0);
    const qint64 stride = std::max(GltfDocument::size(view, u"byteStride", 0), elementSize);
    if (count == 0 || stride > maxStride)
        throw GltfDocument::badValue(count == 0 ? u"count" : u"byteStride");
    if (isStored && offset + (count - 1) * stride + elementSize > source.size())
        throw Refusal(FileText::tr("A mesh claims %L1 values, which is more than its buffer holds.").arg(count));

    QByteArray& buffer = m_input.buffer;
    const qint64 start = buffer.size(), length = count * elementSize;
    claimMemory(length);
    buffer.append(length + (-length & 3), '\0');
    char* target = buffer.data() + start;
    for (qint64 i = 0; isStored && i < count; ++i)
        std::copy_n(source.data() + offset + i * stride, elementSize, target + i * elementSize);
    m_views.append(QJsonObject{{"buffer", 0}, {"byteOffset", start}, {"byteLength", length}});
    return m_views.size() - 1;
}

std::vector<Mesh> GltfGeometry::decode(const Progress& progress) {
    QJsonArray nodes, roots;
    for (qsizetype i = 0; i < m_meshes.size(); ++i) {
        nodes.append(QJsonObject{{"mesh", i}});
        roots.append(i);
    }
    const QJsonObject buffer{{"uri", AssimpInput::bufferName}, {"byteLength", m_input.buffer.size()}};
    const QJsonObject root{{"asset", QJsonObject{{"version", "2.0"}}},
                           {"scene", 0},
                           {"scenes", QJsonArray{QJsonObject{{"nodes", roots}}}},
                           {"nodes", nodes},
                           {"meshes", m_meshes},
                           {"accessors", m_accessors},
                           {"bufferViews", m_views},
                           {"buffers", QJsonArray{buffer}}};
    m_input.file = QJsonDocument(root).toJson(QJsonDocument::Compact);
    return decodeWithAssimp(m_input, progress);
}

}  // namespace grip3d
