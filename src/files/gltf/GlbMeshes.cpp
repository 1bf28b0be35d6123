#include "files/gltf/GlbMeshes.h"

#include "files/FileBytes.h"
#include "files/SinglePrecision.h"
#include "files/gltf/JsonNumbers.h"

#include <QBuffer>
#include <QJsonDocument>

namespace grip3d {
namespace {

gltf::Wrap wrapModeOf(Material::Wrap wrap) {
    return wrap == Material::Wrap::Repeat   ? gltf::Repeat
           : wrap == Material::Wrap::Mirror ? gltf::MirroredRepeat
                                            : gltf::ClampToEdge;
}

QJsonObject accessorOf(const char* type, gltf::ComponentType componentType, size_t count) {
    return {{"type", type}, {"componentType", componentType}, {"count", qint64(count)}};
}

}  // namespace

qsizetype GlbMeshes::UniqueList::add(const QJsonObject& entry) {
    const QByteArray text = QJsonDocument(entry).toJson(QJsonDocument::Compact);
    if (!indices.contains(text)) {
        indices.insert(text, entries.size());
        entries.append(entry);
    }
    return indices.value(text);
}

// A glTF mesh includes its colour, so one Mesh in two colours becomes two glTF meshes that share their data.
qsizetype GlbMeshes::add(const Model::Part& part, double opacity, const Eigen::Vector3d& origin) {
    QJsonObject& stored = m_primitives[&part.mesh.vertices()];
    if (stored.isEmpty())
        stored = storePrimitive(part.mesh, origin);
    QJsonObject primitive = stored;
    const bool hasColors = primitive.value(u"attributes").toObject().contains(u"COLOR_0");
    const Material material = part.mesh.material();
    if (part.color.isValid() || opacity < 1 || hasColors || material.singleSided || !material.texture.isNull())
        primitive[u"material"] = m_materials.add(materialOf(part, opacity, hasColors));
    return m_meshes.add({{"primitives", QJsonArray{primitive}}});
}

void GlbMeshes::describe(QJsonObject& root) const {
    addList(root, u"meshes", m_meshes.entries);
    addList(root, u"materials", m_materials.entries);
    addList(root, u"textures", m_textures.entries);
    addList(root, u"samplers", m_samplers.entries);
    addList(root, u"images", m_images);
    addList(root, u"accessors", m_buffer.accessors);
    addList(root, u"bufferViews", m_buffer.views);
    if (!bytes().isEmpty())
        root[u"buffers"] = QJsonArray{QJsonObject{{"byteLength", bytes().size()}}};
}

QJsonObject GlbMeshes::materialOf(const Model::Part& part, double opacity, bool hasColors) {
    const Material material = part.mesh.material();
    const QRgba64 color = (part.color.isValid() ? part.color : QColor(Qt::white)).rgba64();
    const auto linear = [](quint16 channel) { return gltf::linearFromSrgb(channel / 65535.0); };
    QJsonObject base{
        {"baseColorFactor", QJsonArray{linear(color.red()), linear(color.green()), linear(color.blue()), opacity}},
        {"metallicFactor", 0}};
    if (!material.texture.isNull())
        base[u"baseColorTexture"] = QJsonObject{{"index", storeTexture(material)}};
    // glTF cannot mask or ignore a texture's alpha and blend too, so there the mesh's mode wins.
    const bool hasOwnAlpha = hasColors || material.texture.hasAlphaChannel();
    const Material::Alpha alpha = hasOwnAlpha   ? material.alpha
                                  : opacity < 1 ? Material::Alpha::Blend
                                                : Material::Alpha::Ignore;
    QJsonObject json{{"pbrMetallicRoughness", base},
                     {"alphaMode", alpha == Material::Alpha::Blend  ? "BLEND"
                                   : alpha == Material::Alpha::Mask ? "MASK"
                                                                    : "OPAQUE"},
                     {"doubleSided", !material.singleSided}};
    if (alpha == Material::Alpha::Mask)
        json[u"alphaCutoff"] = material.alphaCutoff;
    if (!part.color.isValid() || !color.isOpaque() || opacity < 1)
        json[u"extras"] = QJsonObject{
            {gltf::colorAlphaKey.toString(), part.color.isValid() ? color.alpha() / 65535.0 : QJsonValue()}};
    return json;
}

qsizetype GlbMeshes::storeTexture(const Material& material) {
    const auto [image, isNew] = m_imageIndices.try_emplace(material.texture.cacheKey(), m_images.size());
    if (isNew) {
        QBuffer png(&m_buffer.bytes);
        if (!png.open(QIODevice::Append) || !material.texture.save(&png, "PNG"))
            throw Refusal(FileText::tr("A texture cannot be stored as PNG."));
        m_images.append(QJsonObject{{"mimeType", "image/png"}, {"bufferView", m_buffer.closeView()}});
    }
    const qsizetype sampler =
        m_samplers.add({{"wrapS", wrapModeOf(material.wrapX)}, {"wrapT", wrapModeOf(material.wrapY)}});
    return m_textures.add({{"source", image->second}, {"sampler", sampler}});
}

QJsonObject GlbMeshes::storeAttributes(const DrawingData& data, const Eigen::Vector3d& origin) {
    QByteArray& out = m_buffer.bytes;
    const size_t count = data.positions.size();
    QJsonObject attributes;
    for (const Eigen::Vector3f& normal : data.normals)
        appendLittleEndian(out, normal);
    if (!data.normals.empty())
        attributes[u"NORMAL"] = m_buffer.closeAccessor(accessorOf("VEC3", gltf::Float, count), gltf::VertexBuffer);

    Eigen::AlignedBox3f bounds;
    for (const Eigen::Vector3d& vertex : data.positions) {
        const Eigen::Vector3f stored = (vertex - origin).cast<float>();
        bounds.extend(stored);
        appendLittleEndian(out, stored);
    }
    QJsonObject positions = accessorOf("VEC3", gltf::Float, count);
    positions[u"min"] = jsonArrayOf(bounds.min());
    positions[u"max"] = jsonArrayOf(bounds.max());
    attributes[u"POSITION"] = m_buffer.closeAccessor(positions, gltf::VertexBuffer);

    for (const Eigen::Vector2f& place : data.textureCoordinates) {
        appendLittleEndian(out, place.x());
        appendLittleEndian(out, place.y());
    }
    if (!data.textureCoordinates.empty())
        attributes[u"TEXCOORD_0"] = m_buffer.closeAccessor(accessorOf("VEC2", gltf::Float, count), gltf::VertexBuffer);

    // In linear space, eight bits would lose dark colours.
    for (const QRgb color : data.colors) {
        for (const int channel : {qRed(color), qGreen(color), qBlue(color)})
            appendLittleEndian(out, quint16(std::lround(65535 * gltf::linearFromSrgb(channel / 255.0))));
        appendLittleEndian(out, quint16(257 * qAlpha(color)));
    }
    if (!data.colors.empty()) {
        QJsonObject colors = accessorOf("VEC4", gltf::UnsignedShort, count);
        colors[u"normalized"] = true;
        attributes[u"COLOR_0"] = m_buffer.closeAccessor(colors, gltf::VertexBuffer);
    }
    return attributes;
}

QJsonObject GlbMeshes::storePrimitive(const Mesh& mesh, const Eigen::Vector3d& origin) {
    QByteArray& out = m_buffer.bytes;
    const DrawingData data = mesh.drawingData();
    QJsonObject primitive{{"attributes", storeAttributes(data, origin)}};
    for (const quint32 index : data.indices)
        appendLittleEndian(out, index);
    primitive[u"indices"] =
        m_buffer.closeAccessor(accessorOf("SCALAR", gltf::UnsignedInt, data.indices.size()), gltf::IndexBuffer);
    if (mesh.primitive() != Primitive::Triangles)
        primitive[u"mode"] = mesh.primitive() == Primitive::Lines ? gltf::Lines : gltf::Points;

    QJsonObject extras;
    if (data.hasGivenNormals)
        extras[gltf::givenNormalsKey] = true;
    const bool staysInRange = mesh.bounds().min().minCoeff() > -largestCoordinate / 2 &&
                              mesh.bounds().max().maxCoeff() < largestCoordinate / 2;
    if (mesh.hasFaceIds() || !staysInRange || !survivesSinglePrecision(mesh, Transform{-origin}.matrix())) {
        for (const Eigen::Vector3d& vertex : data.positions) {
            for (const double coordinate : vertex)
                appendLittleEndian(out, coordinate);
        }
        extras[gltf::exactPositionsKey] = m_buffer.closeView();
    }
    if (mesh.hasFaceIds()) {
        for (qsizetype i = 0; i < mesh.triangleCount(); ++i)
            appendLittleEndian(out, quint32(mesh.faceOf(i)));
        extras[gltf::faceIdsKey] = m_buffer.closeView();
    }
    if (!extras.isEmpty())
        primitive[u"extras"] = extras;
    return primitive;
}

}  // namespace grip3d
