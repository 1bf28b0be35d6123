#pragma once

#include "files/MeshArrays.h"
#include "files/gltf/GltfPrimitive.h"

#include <map>

namespace grip3d {

// How one node deforms its mesh when nothing is animated.
struct GltfPose {
    // Moves the vertices and normals of `mesh`, which was read from `primitive`.
    void apply(GltfDocument& document, const GltfPrimitive& primitive, MeshArrays& mesh) const;

    QJsonArray weights;                // of the morph targets
    std::vector<AffineMatrix> joints;  // from the mesh's coordinates to the node's
    QJsonArray key;                    // the same for poses that are the same
};

// Finds the poses of a document's nodes.
class GltfPoses {
public:
    explicit GltfPoses(GltfDocument& document) : m_document(document) {}
    GltfPose of(qint64 node);

private:
    AffineMatrix worldOf(const QJsonValue& node);

    GltfDocument& m_document;
    std::map<qint64, qint64> m_parents;
    std::map<qint64, AffineMatrix> m_worlds;
};

}  // namespace grip3d
