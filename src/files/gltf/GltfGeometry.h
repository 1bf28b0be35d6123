#pragma once

#include "files/gltf/GltfMaterials.h"
#include "files/gltf/GltfPose.h"

namespace grip3d {

// Makes the meshes of glTF primitives. Primitives with the same data share a mesh, whatever their colour.
class GltfGeometry {
public:
    GltfGeometry(GltfDocument& document, ModelBuilder& builder)
        : m_document(document), m_builder(builder), m_materials(document, builder) {}

    // Returns the shape of `primitive`, offset by `origin`. Its mesh is empty if there is nothing to draw.
    Shape shapeOf(const QJsonObject& primitive, const Eigen::Vector3d& origin, const GltfPose& pose);

private:
    Mesh read(const GltfPrimitive& primitive, const GltfMaterial& material, const Eigen::Vector3d& origin,
              const GltfPose& pose);
    std::vector<Eigen::Vector3d> positionsOf(const GltfPrimitive& primitive, const Eigen::Vector3d& origin);
    std::vector<quint32> indicesOf(const GltfPrimitive& primitive, size_t vertexCount);
    // Returns the bytes that saveModel() has stored under `key`, if any.
    QByteArrayView ownData(const GltfPrimitive& primitive, QStringView key);
    // Returns an optional attribute. One that is damaged is left out, with a warning.
    template <int width>
    std::vector<Eigen::Vector<float, width>> attributeOf(const GltfPrimitive& primitive, const QString& name,
                                                         size_t count);
    std::vector<QRgb> colorsOf(const GltfPrimitive& primitive, size_t count);

    GltfDocument& m_document;
    ModelBuilder& m_builder;
    GltfMaterials m_materials;
    QHash<QByteArray, Mesh> m_meshes;
};

}  // namespace grip3d
