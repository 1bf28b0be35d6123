// A part's attributes as the JSON of a glTF node, in both directions. What glTF has no place for goes into "extras".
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

// Without children, and without a mesh that has triangles.
PartNodes nodesOf(const Model::Part& part);

// The inverse, for one node of any program, except for a "matrix". Throws a Refusal for an impossible value.
Model::Part partOf(const QJsonObject& node);

bool isWrapper(const QJsonObject& node);
// The transform of the part that a wrapper and its child stand for; nothing if another program has changed either.
std::optional<Transform> wrappedTransform(const QJsonObject& wrapper, const QJsonObject& child);

}  // namespace grip3d::gltf
