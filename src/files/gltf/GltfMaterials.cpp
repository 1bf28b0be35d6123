#include "files/gltf/GltfMaterials.h"

#include "files/gltf/JsonNumbers.h"

#include <QUrl>

namespace grip3d {
namespace {

Material::Wrap wrapOf(const QJsonValue& mode) {
    return mode == int(gltf::ClampToEdge)      ? Material::Wrap::Clamp
           : mode == int(gltf::MirroredRepeat) ? Material::Wrap::Mirror
                                               : Material::Wrap::Repeat;
}

QColor colorOf(const JsonNumbers<4>& factors) {
    const auto channel = [](double value) { return quint16(std::lround(std::clamp(value, 0.0, 1.0) * 65535)); };
    const auto encoded = [&](int i) { return channel(gltf::srgbFromLinear(factors[i])); };
    return QColor::fromRgba64(encoded(0), encoded(1), encoded(2), channel(factors[3]));
}

}  // namespace

const GltfMaterial& GltfMaterials::at(const QJsonValue& index) {
    if (index.isUndefined())
        return m_default;
    const QJsonObject json = m_document.entry(u"materials", index);
    const auto known = m_materials.find(index.toInteger());
    return known != m_materials.end() ? known->second : m_materials[index.toInteger()] = read(json);
}

GltfMaterial GltfMaterials::read(const QJsonObject& json) {
    const QJsonObject metallic = json[u"pbrMetallicRoughness"].toObject();
    const QJsonObject glossy = json[u"extensions"][u"KHR_materials_pbrSpecularGlossiness"].toObject();
    const QString mode = json[u"alphaMode"].toString();
    GltfMaterial result;
    result.name = json[u"name"].toString();
    Material& material = result.material;
    material.alpha = mode == u"BLEND"  ? Material::Alpha::Blend
                     : mode == u"MASK" ? Material::Alpha::Mask
                                       : Material::Alpha::Ignore;
    material.alphaCutoff = std::clamp(json[u"alphaCutoff"].toDouble(material.alphaCutoff), 0.0, 1.0);
    material.singleSided = !json[u"doubleSided"].toBool();

    JsonNumbers<4> factors =
        numbersAt<4>(metallic, u"baseColorFactor", numbersAt<4>(glossy, u"diffuseFactor", JsonNumbers<4>::Ones()))
            .cwiseMax(0)
            .cwiseMin(1);
    if (material.alpha != Material::Alpha::Blend)
        factors[3] = 1;
    // Our own files have each part's opacity on its node.
    const QJsonValue ownAlpha = m_document.isOurs() ? json[u"extras"][gltf::colorAlphaKey] : QJsonValue::Undefined;
    if (!m_document.isOurs())
        result.opacity = factors[3];
    factors[3] = ownAlpha.toDouble(factors[3]);
    if (!ownAlpha.isNull() && (metallic.contains(u"baseColorFactor") || glossy.contains(u"diffuseFactor")))
        result.color = colorOf(factors);

    const QJsonValue texture =
        metallic.contains(u"baseColorTexture") ? metallic[u"baseColorTexture"] : glossy[u"diffuseTexture"];
    if (texture.isObject()) {
        if (const QString cause = causeOfFailure([&] { readTexture(texture.toObject(), result); }); !cause.isEmpty())
            m_builder.warn(FileText::tr("A texture is left out. %1").arg(cause));
    }
    result.meshKey = {material.singleSided, texture};
    return result;
}

void GltfMaterials::readTexture(const QJsonObject& use, GltfMaterial& result) {
    const QJsonObject texture = m_document.entry(u"textures", use[u"index"]);
    const QJsonObject sampler =
        texture.contains(u"sampler") ? m_document.entry(u"samplers", texture[u"sampler"]) : QJsonObject();
    const QJsonObject placement = use[u"extensions"][u"KHR_texture_transform"].toObject();
    result.coordinatesName = QStringLiteral("TEXCOORD_%1").arg(placement[u"texCoord"].toInt(use[u"texCoord"].toInt()));
    result.coordinatesMatrix = (Eigen::Translation2d(numbersAt<2>(placement, u"offset", {0, 0})) *
                                Eigen::Rotation2Dd(-placement[u"rotation"].toDouble()) *
                                Eigen::Scaling(numbersAt<2>(placement, u"scale", {1, 1})))
                                   .cast<float>();
    result.material.wrapX = wrapOf(sampler[u"wrapS"]);
    result.material.wrapY = wrapOf(sampler[u"wrapT"]);
    result.material.texture = imageAt(
        texture.contains(u"source") ? texture[u"source"] : texture[u"extensions"][u"EXT_texture_webp"][u"source"]);
}

QImage GltfMaterials::imageAt(const QJsonValue& index) {
    const QJsonObject json = m_document.entry(u"images", index);
    const QString uri = json[u"uri"].toString();
    const bool isFile = !uri.isEmpty() && !uri.startsWith(u"data:");
    if (isFile)
        return m_textures.fromFile(QUrl::fromPercentEncoding(uri.toUtf8()));
    return m_textures.fromBytes(QString::number(index.toInteger()), [&] {
        return uri.isEmpty() ? m_document.bytesOf(m_document.entry(u"bufferViews", json[u"bufferView"])).toByteArray()
                             : m_document.fetch(uri);
    });
}

}  // namespace grip3d
