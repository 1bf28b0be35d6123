#include "files/gltf/GltfGeometry.h"

#include "files/gltf/GltfAccessor.h"
#include "files/gltf/JsonNumbers.h"

#include <QJsonDocument>
#include <QtEndian>
#include <numeric>

namespace grip3d {
namespace {

// Turns strips, loops and fans into separate lines or triangles.
std::vector<quint32> asList(std::vector<quint32> corners, gltf::Mode mode) {
    if (mode == gltf::Points || mode == gltf::Lines || mode == gltf::TriangleList)
        return corners;
    if (mode == gltf::LineLoop)
        corners.push_back(corners.front());
    std::vector<quint32> list;
    for (size_t i = 1; i < corners.size(); ++i) {
        if (mode == gltf::LineLoop || mode == gltf::LineStrip)
            list.insert(list.end(), {corners[i - 1], corners[i]});
        else if (i > 1 && mode == gltf::TriangleFan)
            list.insert(list.end(), {corners[0], corners[i - 1], corners[i]});
        else if (i > 1)
            list.insert(list.end(), {corners[i - 2 + i % 2], corners[i - 1 - i % 2], corners[i]});
    }
    return list;
}

Primitive primitiveOf(gltf::Mode mode) {
    return mode == gltf::Points                                                       ? Primitive::Points
           : mode == gltf::Lines || mode == gltf::LineLoop || mode == gltf::LineStrip ? Primitive::Lines
                                                                                      : Primitive::Triangles;
}

QRgb srgbOf(const Eigen::Vector4f& linear) {
    const auto encoded = [&](int i) { return channelOf(gltf::srgbFromLinear(double(linear[i]))); };
    return qRgba(encoded(0), encoded(1), encoded(2), channelOf(double(linear[3])));
}

}  // namespace

Shape GltfGeometry::shapeOf(const QJsonObject& primitive, const Eigen::Vector3d& origin, const GltfPose& pose) {
    const GltfMaterial& material = m_materials.at(primitive[u"material"]);
    QJsonObject key = primitive;
    key[u"material"] = material.meshKey.isEmpty() ? QJsonArray{false, QJsonValue()} : material.meshKey;
    key[u"pose"] = pose.key;
    key[u"origin"] = jsonArrayOf(origin);
    if (!material.material.texture.isNull() || primitive[u"attributes"].toObject().contains(u"COLOR_0"))
        key[u"alpha"] = QJsonArray{int(material.material.alpha), material.material.alphaCutoff};
    const QByteArray text = QJsonDocument(key).toJson(QJsonDocument::Compact);
    if (!m_meshes.contains(text))
        m_meshes.insert(text, read({m_document, primitive}, material, origin, pose));
    return {material.name, m_meshes.value(text), material.color, material.opacity};
}

Mesh GltfGeometry::read(const GltfPrimitive& primitive, const GltfMaterial& material, const Eigen::Vector3d& origin,
                        const GltfPose& pose) {
    MeshArrays mesh;
    mesh.primitive = primitiveOf(primitive.mode());
    if (!primitive.has(QStringLiteral("POSITION")) ||
        primitive.accessorOf(QStringLiteral("POSITION")).value(u"count") == 0)
        return {};
    mesh.vertices = positionsOf(primitive, origin);
    const size_t count = mesh.vertices.size();
    mesh.indices = indicesOf(primitive, count);
    if (mesh.primitive == Primitive::Triangles &&
        (!m_document.isOurs() || primitive.json()[u"extras"][gltf::givenNormalsKey].toBool()))
        mesh.normals = attributeOf<3>(primitive, QStringLiteral("NORMAL"), count);
    mesh.material = material.material;
    if (!mesh.material.texture.isNull())
        mesh.coordinates = attributeOf<2>(primitive, material.coordinatesName, count);
    if (mesh.coordinates.empty() && !std::exchange(mesh.material.texture, {}).isNull())
        m_builder.warn(FileText::tr("A texture is left out, because its mesh has no texture coordinates."));
    for (Eigen::Vector2f& place : mesh.coordinates)
        place = material.coordinatesMatrix * place;
    mesh.vertexColors = colorsOf(primitive, count);
    const QByteArrayView faces = ownData(primitive, gltf::faceIdsKey);
    mesh.faceIds.resize(faces.size() / sizeof(quint32));
    for (size_t i = 0; i < mesh.faceIds.size(); ++i)
        mesh.faceIds[i] = qFromLittleEndian<quint32>(faces.data() + i * sizeof(quint32));
    pose.apply(m_document, primitive, mesh);
    return meshOf(mesh.source());
}

std::vector<quint32> GltfGeometry::indicesOf(const GltfPrimitive& primitive, size_t vertexCount) {
    std::optional<std::vector<quint32>> given = primitive.indices();
    std::vector<quint32> indices = given ? std::move(*given) : std::vector<quint32>(vertexCount);
    if (!given)
        std::iota(indices.begin(), indices.end(), 0);
    if (primitive.mode() == gltf::TriangleList && indices.size() % 3 != 0)
        throw Refusal(FileText::tr("A mesh has %1 corners, which is not a multiple of three.").arg(indices.size()));
    if (primitive.mode() == gltf::Lines && indices.size() % 2 != 0) {
        m_builder.warn(FileText::tr("A line without an end is left out."));
        indices.pop_back();
    }
    return indices.empty() ? indices : asList(std::move(indices), primitive.mode());
}

QByteArrayView GltfGeometry::ownData(const GltfPrimitive& primitive, QStringView key) {
    const QJsonValue view = primitive.json()[u"extras"][key];
    if (view.isUndefined() || !m_document.isOurs())
        return {};
    const QByteArrayView bytes = m_document.bytesOf(m_document.entry(u"bufferViews", view));
    m_document.claimMemory(bytes.size());
    return bytes;
}

std::vector<Eigen::Vector3d> GltfGeometry::positionsOf(const GltfPrimitive& primitive, const Eigen::Vector3d& origin) {
    const QByteArrayView exact = ownData(primitive, gltf::exactPositionsKey);
    std::vector<Eigen::Vector3d> positions(exact.size() / sizeof(Eigen::Vector3d));
    for (size_t i = 0; i < positions.size(); ++i)
        qFromLittleEndian<double>(exact.data() + i * sizeof(Eigen::Vector3d), 3, positions[i].data());
    if (!positions.empty())
        return positions;
    const Eigen::Matrix3Xf stored = primitive.read<3>(QStringLiteral("POSITION"));
    positions.reserve(size_t(stored.cols()));
    for (const auto& position : stored.colwise())
        positions.emplace_back(origin + position.cast<double>());
    return positions;
}

template <int width>
std::vector<Eigen::Vector<float, width>> GltfGeometry::attributeOf(const GltfPrimitive& primitive, const QString& name,
                                                                   size_t count) {
    std::vector<Eigen::Vector<float, width>> values;
    if (!primitive.has(name))
        return values;
    const QString cause = causeOfFailure([&] {
        const auto stored = primitive.read<width>(name);
        if (std::cmp_not_equal(stored.cols(), count))
            throw GltfDocument::badValue(u"count");
        values.assign(stored.colwise().begin(), stored.colwise().end());
    });
    if (!cause.isEmpty())
        m_builder.warn(FileText::tr("The attribute %1 of a mesh is left out. %2").arg(name, cause));
    return values;
}

std::vector<QRgb> GltfGeometry::colorsOf(const GltfPrimitive& primitive, size_t count) {
    const QString name = QStringLiteral("COLOR_0");
    const QJsonValue accessor =
        m_document.root()[u"accessors"][qsizetype(primitive.json()[u"attributes"][name].toInteger(-1))];
    std::vector<QRgb> colors;
    if (accessor[u"type"].toString() == u"VEC4")
        std::ranges::transform(attributeOf<4>(primitive, name, count), std::back_inserter(colors), srgbOf);
    else
        std::ranges::transform(attributeOf<3>(primitive, name, count), std::back_inserter(colors),
                               [](const Eigen::Vector3f& color) { return srgbOf(color.homogeneous()); });
    return colors;
}

}  // namespace grip3d
