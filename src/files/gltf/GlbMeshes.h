#pragma once

#include "files/gltf/GlbBuffer.h"

#include <map>

namespace grip3d {

// The meshes, materials and textures of a GLB that is being written. Each is stored once.
class GlbMeshes {
public:
    // Returns the index of the glTF mesh that shows `part`, relative to `origin`. `opacity` includes its ancestors'.
    qsizetype add(const Model::Part& part, double opacity, const Eigen::Vector3d& origin);
    void describe(QJsonObject& root) const;
    const QByteArray& bytes() const { return m_buffer.bytes; }

private:
    // A list of JSON objects without duplicates.
    struct UniqueList {
        qsizetype add(const QJsonObject& entry);

        QJsonArray entries;
        QHash<QByteArray, qsizetype> indices;
    };

    QJsonObject storePrimitive(const Mesh& mesh, const Eigen::Vector3d& origin);
    QJsonObject storeAttributes(const DrawingData& data, const Eigen::Vector3d& origin);
    qsizetype storeTexture(const Material& material);
    QJsonObject materialOf(const Model::Part& part, double opacity, bool hasColors);

    GlbBuffer m_buffer;
    UniqueList m_meshes, m_materials, m_textures, m_samplers;
    QJsonArray m_images;
    std::map<const std::vector<Eigen::Vector3d>*, QJsonObject> m_primitives;
    std::map<qint64, qsizetype> m_imageIndices;  // by QImage::cacheKey()
};

}  // namespace grip3d
