#pragma once

#include "files/Textures.h"
#include "files/gltf/GltfDocument.h"

#include <map>

namespace grip3d {

// What we take from a glTF material. Its colour and opacity go to a part, and the rest to a mesh.
struct GltfMaterial {
    QString name;
    QColor color;
    double opacity = 1;
    Material material{.alpha = Material::Alpha::Ignore};
    QString coordinatesName;  // the attribute that places the texture
    Eigen::Affine2f coordinatesMatrix = Eigen::Affine2f::Identity();
    // Materials with the same value need not have separate meshes.
    QJsonArray meshKey;
};

// Reads each material and image once. A texture that cannot be read is left out, with a warning.
class GltfMaterials {
public:
    GltfMaterials(GltfDocument& document, ModelBuilder& builder)
        : m_document(document), m_builder(builder), m_textures(builder, document.folder()) {}

    // `index` is undefined for a primitive without a material.
    const GltfMaterial& at(const QJsonValue& index);

private:
    GltfMaterial read(const QJsonObject& json);
    void readTexture(const QJsonObject& use, GltfMaterial& result);
    QImage imageAt(const QJsonValue& index);

    GltfDocument& m_document;
    ModelBuilder& m_builder;
    Textures m_textures;
    GltfMaterial m_default;
    std::map<qint64, GltfMaterial> m_materials;
};

}  // namespace grip3d
