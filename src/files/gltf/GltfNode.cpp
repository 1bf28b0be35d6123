#include "files/gltf/GltfNode.h"

#include "files/Limits.h"
#include "files/ModelBuilder.h"
#include "files/gltf/JsonNumbers.h"

#include <QJsonDocument>

namespace grip3d::gltf {
namespace {

// glTF has no colour for a node without a mesh.
constexpr QStringView groupColorKey = u"grip3dColor";
constexpr QStringView sealedKey = u"grip3dSealed";
constexpr QStringView lockedKey = u"grip3dLocked";
constexpr QStringView limitsKey = u"grip3dLimits";
constexpr QStringView spinKey = u"grip3dSpin";
constexpr QStringView jointKey = u"grip3dJoint";
constexpr QStringView pickableKey = u"grip3dPickable";
constexpr QStringView collidableKey = u"grip3dCollidable";
constexpr QStringView opacityKey = u"grip3dOpacity";
constexpr QStringView pixelSizeKey = u"grip3dPixelSize";
constexpr QStringView labelKey = u"grip3dLabel";
constexpr QStringView windingKey = u"grip3dWinding";
constexpr QStringView proxyKey = u"grip3dProxy";
constexpr QStringView dataKey = u"grip3dData";
// On a wrapper node: the part's own correction and rotation.
constexpr QStringView correctedKey = u"grip3dCorrected";

// JSON has no infinity, so the largest double represents it.
constexpr double openEnd = std::numeric_limits<double>::max();

QJsonArray jsonOf(const Bounds& box) {
    JsonNumbers<6> ends;
    ends << box.min(), box.max();
    return jsonArrayOf(JsonNumbers<6>(ends.cwiseMax(-openEnd).cwiseMin(openEnd)));
}

Bounds boxAt(const QJsonObject& object, QStringView key) {
    if (!object.contains(key))
        return {};
    const JsonNumbers<6> ends = numbersAt<6>(object, key, JsonNumbers<6>::Zero()).unaryExpr([](double end) {
        return std::abs(end) == openEnd ? std::copysign(qInf(), end) : end;
    });
    return {Eigen::Vector3d(ends.head<3>()), Eigen::Vector3d(ends.tail<3>())};
}

QJsonObject jsonOf(const Limits& limits) {
    const auto& [move, rotation, scale, positions, rotations, scales, uniform, enclosure, rests] = limits;
    QJsonObject json{{"lockedMove", int(move.toInt() & AllAxes)},
                     {"lockedRotation", int(rotation.toInt() & AllAxes)},
                     {"lockedScale", int(scale.toInt() & AllAxes)},
                     {"uniformScaleOnly", uniform},
                     {"restsOnGround", rests}};
    for (const auto& [key, range] : {std::pair(u"positionRange", positions), std::pair(u"rotationRange", rotations),
                                     std::pair(u"scaleRange", scales), std::pair(u"enclosure", enclosure)}) {
        if (!range.isEmpty())
            json[key] = jsonOf(range);
    }
    return json;
}

Limits limitsOf(const QJsonObject& json) {
    const auto axesAt = [&](QStringView key) { return Axes::fromInt(json[key].toInt() & AllAxes); };
    Limits limits{axesAt(u"lockedMove"),
                  axesAt(u"lockedRotation"),
                  axesAt(u"lockedScale"),
                  boxAt(json, u"positionRange"),
                  boxAt(json, u"rotationRange"),
                  boxAt(json, u"scaleRange"),
                  json[u"uniformScaleOnly"].toBool(),
                  boxAt(json, u"enclosure"),
                  json[u"restsOnGround"].toBool()};
    if (!limits.isValid())
        throw GltfDocument::badValue(limitsKey);
    return limits;
}

Spin spinOf(const QJsonObject& json) {
    Spin spin{numbersAt<3>(json, u"axis", Eigen::Vector3d::Zero()), json[u"radiansPerSecond"].toDouble(),
              json[u"phase"].toDouble()};
    if (!spin.isValid())
        throw GltfDocument::badValue(spinKey);
    return spin;
}

QJsonObject jsonOf(const Joint& joint, double value) {
    QJsonObject json{{"kind", joint.kind == Joint::Kind::Hinge ? "hinge" : "slider"},
                     {"axis", jsonArrayOf(joint.axis)},
                     {"value", value}};
    for (const auto& [key, end] : {std::pair(u"minimum", joint.minimum), std::pair(u"maximum", joint.maximum)}) {
        if (std::isfinite(end))
            json[key] = end;
    }
    return json;
}

void readJoint(const QJsonObject& json, Model::Part& part) {
    const QString kind = json[u"kind"].toString();
    const Joint joint{kind == u"hinge" ? Joint::Kind::Hinge : Joint::Kind::Slider,
                      numbersAt<3>(json, u"axis", Eigen::Vector3d::Zero()), json[u"minimum"].toDouble(-qInf()),
                      json[u"maximum"].toDouble(qInf())};
    part.joint = joint;
    part.jointValue = json[u"value"].toDouble();
    if ((kind != u"hinge" && kind != u"slider") || !joint.isValid() || std::abs(part.jointValue) > largestCoordinate)
        throw GltfDocument::badValue(jointKey);
}

Mesh proxyOf(const Bounds& box) {
    if (box.isEmpty() || box.min().minCoeff() < -largestCoordinate || box.max().maxCoeff() > largestCoordinate)
        throw GltfDocument::badValue(proxyKey);
    return Mesh::proxy(box);
}

// Returns Undefined unless the value survives a round trip through JSON text, nested as deeply as it will be in the
// file.
QJsonValue jsonOf(const QVariant& data) {
    const QJsonValue json = QJsonValue::fromVariant(data);
    const QByteArray text = QJsonDocument(QJsonArray{json}).toJson(QJsonDocument::Compact);
    const QJsonDocument reread = QJsonDocument::fromJson("[[[" + text + "]]]");
    return !json.isNull() && reread[0][0][0][0] == json ? json : QJsonValue::Undefined;
}

QJsonArray jsonOf(const Quat& rotation) {
    // glTF requires unit length. Do not normalise a rotation that already has it, as that would change its last bits.
    const bool isUnit = std::abs(rotation.norm() - 1) < 1e-7;
    return jsonArrayOf(Eigen::Vector4d(rotation.coeffs() / (isUnit ? 1 : rotation.norm())));
}

QJsonObject placedNode(const Transform& transform) {
    QJsonObject node;
    if (transform.position != Transform().position)
        node[u"translation"] = jsonArrayOf(transform.position);
    if (transform.rotation.coeffs() != Transform().rotation.coeffs())
        node[u"rotation"] = jsonOf(transform.rotation);
    if (transform.scale != Transform().scale)
        node[u"scale"] = jsonArrayOf(transform.scale);
    return node;
}

Transform transformOf(const QJsonObject& node) {
    return {numbersAt<3>(node, u"translation", Eigen::Vector3d::Zero()),
            Quat(numbersAt<4>(node, u"rotation", Eigen::Vector4d::UnitW())),
            numbersAt<3>(node, u"scale", Eigen::Vector3d::Ones()),
            {},
            numbersAt<3>(node[u"extras"].toObject(), windingKey, Eigen::Vector3d::Zero())};
}

PartNodes placedNodes(const Transform& transform) {
    if (transform.correction.isIdentity())
        return {std::nullopt, placedNode(transform)};
    const Eigen::Matrix3d correction = transform.correction.matrix();
    const auto [outer, inner] = splitInTwo(transform.position, correction);
    QJsonObject wrapper = placedNode(outer);
    const QJsonObject exact{{"correction", jsonArrayOf(correction.reshaped())},
                            {"rotation", jsonOf(transform.rotation)}};
    wrapper[u"extras"] = QJsonObject{{correctedKey.toString(), exact}};
    return {wrapper, placedNode({inner.position, inner.rotation * transform.rotation, transform.scale})};
}

}  // namespace

PartNodes nodesOf(const Model::Part& part) {
    // This deliberately fails to compile when Model::Part gains a member.
    const auto& [name, mesh, transform, color, parent, sealed, visible, locked, limits, spin, data, joint, jointValue,
                 pickable, opacity, pixelSize, label, collidable] = part;
    PartNodes nodes = placedNodes(transform);
    nodes.node[u"name"] = name;
    if (!visible)
        nodes.node[u"extensions"] = QJsonObject{{visibilityExtension.toString(), QJsonObject{{"visible", false}}}};
    QJsonObject extras;
    if (!mesh.isDrawn() && color.isValid())
        extras[groupColorKey] = color.name(QColor::HexArgb);
    if (!mesh.isDrawn() && !mesh.bounds().isEmpty())
        extras[proxyKey] = jsonOf(mesh.bounds());
    if (transform.winding != Transform().winding)
        extras[windingKey] = jsonArrayOf(transform.winding);
    if (sealed)
        extras[sealedKey] = true;
    if (locked)
        extras[lockedKey] = true;
    if (limits != Limits())
        extras[limitsKey] = jsonOf(limits);
    if (spin)
        extras[spinKey] = QJsonObject{
            {"axis", jsonArrayOf(spin->axis)}, {"radiansPerSecond", spin->radiansPerSecond}, {"phase", spin->phase}};
    if (joint)
        extras[jointKey] = jsonOf(*joint, jointValue);
    if (!pickable)
        extras[pickableKey] = false;
    if (!collidable)
        extras[collidableKey] = false;
    if (opacity != 1)
        extras[opacityKey] = opacity;
    if (pixelSize != Model::defaultPixelSize)
        extras[pixelSizeKey] = pixelSize;
    if (!label.isEmpty())
        extras[labelKey] = label;
    if (data.isValid())
        extras.insert(dataKey, jsonOf(data));
    if (!extras.isEmpty())
        nodes.node[u"extras"] = extras;
    return nodes;
}

Model::Part partOf(const QJsonObject& node) {
    const QJsonObject extras = node[u"extras"].toObject();
    Model::Part part;
    if (node[u"name"].isString())
        part.name = QStringLiteral("").append(node[u"name"].toString());  // never null, even if empty
    if (extras.contains(proxyKey))
        part.mesh = proxyOf(boxAt(extras, proxyKey));
    part.transform = transformOf(node);
    part.color = QColor::fromString(extras[groupColorKey].toString());
    part.sealed = extras[sealedKey].toBool();
    part.visible = node[u"extensions"][visibilityExtension][u"visible"].toBool(true);
    part.locked = extras[lockedKey].toBool();
    part.limits = limitsOf(extras[limitsKey].toObject());
    if (extras.contains(spinKey))
        part.spin = spinOf(extras[spinKey].toObject());
    if (extras.contains(jointKey))
        readJoint(extras[jointKey].toObject(), part);
    part.pickable = extras[pickableKey].toBool(true);
    part.collidable = extras[collidableKey].toBool(true);
    part.opacity = extras[opacityKey].toDouble(1);
    if (part.opacity < 0 || part.opacity > 1)
        throw GltfDocument::badValue(opacityKey);
    part.pixelSize = extras[pixelSizeKey].toDouble(Model::defaultPixelSize);
    if (part.pixelSize <= 0 || part.pixelSize > Model::maxPixelSize)
        throw GltfDocument::badValue(pixelSizeKey);
    part.label = extras[labelKey].toString();
    if (extras.contains(dataKey))
        part.data = extras[dataKey].toVariant();
    return part;
}

AffineMatrix matrixOf(const QJsonObject& node) {
    if (!node.contains(u"matrix"))
        return transformOf(node).matrix();
    const Eigen::Matrix4d matrix = numbersAt<16>(node, u"matrix", JsonNumbers<16>::Zero()).reshaped(4, 4);
    if (!matrix.row(3).isApprox(Eigen::RowVector4d::UnitW(), 1e-5))
        throw GltfDocument::badValue(u"matrix");
    return AffineMatrix(matrix);
}

bool isWrapper(const QJsonObject& node) {
    return node[u"extras"][correctedKey].isObject() && node[u"children"].toArray().size() == 1 &&
           !node.contains(u"mesh") && !node.contains(u"matrix");
}

std::optional<Transform> wrappedTransform(const QJsonObject& wrapper, const QJsonObject& child) {
    const QJsonObject exact = wrapper[u"extras"][correctedKey].toObject();
    const Transform outer = transformOf(wrapper);
    const Transform inner = transformOf(child);
    const Eigen::Matrix3d correction = numbersAt<9>(exact, u"correction", JsonNumbers<9>::Zero()).reshaped(3, 3);
    Transform whole{outer.position, Quat(numbersAt<4>(exact, u"rotation", Eigen::Vector4d::Zero())), inner.scale,
                    Correction(correction), inner.winding};
    const bool isIntact = whole.isValid() && inner.position.isZero(0) && !child.contains(u"matrix") &&
                          (outer.matrix().linear() * inner.rotation).isApprox(correction * whole.rotation, 1e-5);
    return isIntact ? std::optional(whole) : std::nullopt;
}

}  // namespace grip3d::gltf
