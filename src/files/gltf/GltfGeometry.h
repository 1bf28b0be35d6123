#pragma once

#include "files/AssimpDecoder.h"
#include "files/gltf/GltfDocument.h"

#include <map>

namespace grip3d {

// Collects the primitives that a glTF scene uses into a flat file for Assimp, and validates every length.
class GltfGeometry {
public:
    explicit GltfGeometry(GltfDocument& document) : m_document(document) {}

    // Returns the index that the mesh of `primitive`, offset by `origin`, will have in decode(), or nullopt for points
    // and lines. Primitives with the same data get the same index, regardless of their material.
    std::optional<size_t> add(const QJsonObject& primitive, const Eigen::Vector3d& origin);

    // Returns the mesh of a primitive that saveModel() has also stored in double precision, and otherwise nullopt.
    std::optional<Mesh> exactMesh(const QJsonObject& primitive);

    std::vector<Mesh> decode(const Progress& progress);

private:
    void claimMemory(qint64 bytes);
    qsizetype copyAccessor(const QJsonObject& accessor, const QString& type, qint64 elementSize);
    QJsonObject copySparse(const QJsonObject& sparse, qint64 accessorCount, qint64 elementSize);
    qsizetype copyView(const QJsonObject& user, qint64 count, qint64 elementSize);

    GltfDocument& m_document;
    qint64 m_claimedBytes = 0;
    std::map<qint64, Mesh> m_exactMeshes;  // by buffer view
    AssimpInput m_input{AssimpInput::Syntax::Gltf, {}, {}, {}};
    QJsonArray m_meshes, m_accessors, m_views;
    std::map<std::tuple<qint64, qint64, qint64, double, double, double>, size_t> m_known;
};

}  // namespace grip3d
