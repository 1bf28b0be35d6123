// Converts a part's attributes to and from the JSON of a glTF node. Attributes that glTF lacks are stored in "extras".
#pragma once

#include <grip3d/Model.h>

#include <QJsonArray>
#include <QJsonObject>

namespace grip3d::gltf {

constexpr QStringView visibilityExtension = u"KHR_node_visibility";

// A glTF node cannot shear. A part with a correction becomes two nodes, whose transforms multiply to its matrix.
struct PartNodes {
    std::optional<QJsonObject> wrapper;
    QJsonObject node;
};

// Returns the nodes for `part`. Its children, and a mesh that is drawn, are left for the caller to add.
PartNodes nodesOf(const Model::Part& part);

// The inverse of nodesOf(), for one node written by any program. It does not read "matrix". Throws a Refusal for an
// invalid value.
Model::Part partOf(const QJsonObject& node);

// Returns the matrix of any node, relative to its parent.
AffineMatrix matrixOf(const QJsonObject& node);

bool isWrapper(const QJsonObject& node);
// Returns the transform of the part that a wrapper node and its child represent, or nullopt if another program has
// changed either.
std::optional<Transform> wrappedTransform(const QJsonObject& wrapper, const QJsonObject& child);

}  // namespace grip3d::gltf
