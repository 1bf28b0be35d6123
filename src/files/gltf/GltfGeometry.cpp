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
    const auto level = [](double value) { return value > 0 ? int(std::lround(255 * std::min(value, 1.0))) : 0; };
    const auto encoded = [&](int i) { return level(gltf::srgbFromLinear(double(linear[i]))); };
    return qRgba(encoded(0), encoded(1), encoded(2), level(double(linear[3])));
}

}  // namespace

Shape GltfGeometry::shapeOf(const QJsonObject& primitive, const Eigen::Vector3d& origin) {
    const GltfMaterial& material = m_materials.at(primitive[u"material"]);
    QJsonObject key = primitive;
    key[u"material"] = material.meshKey.isEmpty() ? QJsonArray{false, QJsonValue()} : material.meshKey;
    key[u"origin"] = jsonArrayOf(origin);
    if (!material.material.texture.isNull() || primitive[u"attributes"].toObject().contains(u"COLOR_0"))
        key[u"alpha"] = QJsonArray{int(material.material.alpha), material.material.alphaCutoff};
    const QByteArray text = QJsonDocument(key).toJson(QJsonDocument::Compact);
    if (!m_meshes.contains(text))
        m_meshes.insert(text, read(primitive, material, origin));
    return {material.name, m_meshes.value(text), material.color, material.opacity};
}

Mesh GltfGeometry::read(const QJsonObject& primitive, const GltfMaterial& material, const Eigen::Vector3d& origin) {
    const qint64 modeNumber = GltfDocument::size(primitive, u"mode", gltf::TriangleList);
    if (modeNumber > gltf::TriangleFan)
        throw GltfDocument::badValue(u"mode");
    const auto mode = gltf::Mode(modeNumber);
    const QJsonValue positionsAt = primitive[u"attributes"][u"POSITION"], indicesAt = primitive[u"indices"];
    if (positionsAt.isUndefined())
        return {};
    const QJsonObject counted = m_document.entry(u"accessors", indicesAt.isUndefined() ? positionsAt : indicesAt);
    const qint64 cornerCount = GltfDocument::size(counted, u"count");
    if (mode == gltf::TriangleList && cornerCount % 3 != 0)
        throw Refusal(FileText::tr("A mesh has %1 corners, which is not a multiple of three.").arg(cornerCount));
    if (cornerCount == 0)
        return {};

    const std::vector<Eigen::Vector3d> positions = positionsOf(primitive, origin);
    std::vector<quint32> indices =
        indicesAt.isUndefined() ? std::vector<quint32>(positions.size()) : gltf::readIndices(m_document, counted);
    if (indicesAt.isUndefined())
        std::iota(indices.begin(), indices.end(), 0);
    if (mode == gltf::Lines && indices.size() % 2 != 0) {
        m_builder.warn(FileText::tr("A line without an end is left out."));
        indices.pop_back();
    }
    indices = asList(std::move(indices), mode);

    const bool isSurface = primitiveOf(mode) == Primitive::Triangles;
    const bool usesNormals =
        isSurface && (!m_document.isOurs() || primitive[u"extras"][gltf::givenNormalsKey].toBool());
    const auto normals =
        attributeOf<3>(primitive, usesNormals ? QStringLiteral("NORMAL") : QString(), positions.size());
    auto coordinates = attributeOf<2>(
        primitive, material.material.texture.isNull() ? QString() : material.coordinatesName, positions.size());
    for (Eigen::Vector2f& place : coordinates)
        place = material.coordinatesMatrix * place;
    const std::vector<QRgb> colors = colorsOf(primitive, positions.size());
    const QByteArrayView faces = ownData(primitive, gltf::faceIdsKey);
    std::vector<quint32> faceIds(faces.size() / sizeof(quint32));
    for (size_t i = 0; i < faceIds.size(); ++i)
        faceIds[i] = qFromLittleEndian<quint32>(faces.data() + i * sizeof(quint32));
    MeshSource source{positions, indices, primitiveOf(mode), normals,          coordinates,
                      colors,    {},      faceIds,           material.material};
    if (coordinates.empty() && !std::exchange(source.material.texture, {}).isNull())
        m_builder.warn(FileText::tr("A texture is left out, because its mesh has no texture coordinates."));
    return meshOf(source);
}

QByteArrayView GltfGeometry::ownData(const QJsonObject& primitive, QStringView key) {
    const QJsonValue view = primitive[u"extras"][key];
    if (view.isUndefined() || !m_document.isOurs())
        return {};
    const QByteArrayView bytes = m_document.bytesOf(m_document.entry(u"bufferViews", view));
    m_document.claimMemory(bytes.size());
    return bytes;
}

std::vector<Eigen::Vector3d> GltfGeometry::positionsOf(const QJsonObject& primitive, const Eigen::Vector3d& origin) {
    const QByteArrayView exact = ownData(primitive, gltf::exactPositionsKey);
    std::vector<Eigen::Vector3d> positions(exact.size() / sizeof(Eigen::Vector3d));
    for (size_t i = 0; i < positions.size(); ++i)
        qFromLittleEndian<double>(exact.data() + i * sizeof(Eigen::Vector3d), 3, positions[i].data());
    if (!positions.empty())
        return positions;
    const QJsonObject accessor = m_document.entry(u"accessors", primitive[u"attributes"][u"POSITION"]);
    if (accessor[u"componentType"].toInt() != gltf::Float)
        throw GltfDocument::badValue(u"componentType");
    const std::vector<float> numbers = gltf::readFloats(m_document, accessor, 3);
    positions.reserve(numbers.size() / 3);
    for (size_t i = 0; i < numbers.size(); i += 3)
        positions.emplace_back(origin + Eigen::Vector3f(&numbers[i]).cast<double>());
    return positions;
}

template <int width>
std::vector<Eigen::Vector<float, width>> GltfGeometry::attributeOf(const QJsonObject& primitive, const QString& name,
                                                                   size_t count) {
    const QJsonValue index = primitive[u"attributes"][name];
    std::vector<Eigen::Vector<float, width>> values;
    if (index.isUndefined())
        return values;
    const QString cause = causeOfFailure([&] {
        const QJsonObject accessor = m_document.entry(u"accessors", index);
        if (std::cmp_not_equal(GltfDocument::size(accessor, u"count"), count))
            throw GltfDocument::badValue(u"count");
        const std::vector<float> numbers = gltf::readFloats(m_document, accessor, width);
        values.reserve(count);
        for (size_t i = 0; i < numbers.size(); i += width)
            values.emplace_back(&numbers[i]);
    });
    if (!cause.isEmpty())
        m_builder.warn(FileText::tr("The attribute %1 of a mesh is left out. %2").arg(name, cause));
    return values;
}

std::vector<QRgb> GltfGeometry::colorsOf(const QJsonObject& primitive, size_t count) {
    const QString name = QStringLiteral("COLOR_0");
    const QJsonValue accessor =
        m_document.root()[u"accessors"][qsizetype(primitive[u"attributes"][name].toInteger(-1))];
    std::vector<QRgb> colors;
    if (accessor[u"type"].toString() == u"VEC4")
        std::ranges::transform(attributeOf<4>(primitive, name, count), std::back_inserter(colors), srgbOf);
    else
        std::ranges::transform(attributeOf<3>(primitive, name, count), std::back_inserter(colors),
                               [](const Eigen::Vector3f& color) { return srgbOf(color.homogeneous()); });
    return colors;
}

}  // namespace grip3d
