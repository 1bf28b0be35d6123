#include "scene/Attributes.h"

#include "scene/PlacedJoint.h"

#include <cstring>

namespace grip3d {

ObjectRecord recordOf(const Model::Part& part) {
    const auto& [name, mesh, transform, color, parent, sealed, visible, locked, limits, spin, data, joint, jointValue,
                 pickable, opacity, pixelSize, label, collidable] = part;
    ObjectRecord record;
    record.mesh = mesh;
    record.transform = normalized(transform);
    if (joint)
        record.transform.winding = {jointValue, 0, 0};
    record.color = storedColor(color);
    if (!name.isEmpty() || data.isValid() || spin || joint || limits != Limits() || opacity != 1 ||
        pixelSize != Model::defaultPixelSize || !label.isEmpty())
        record.extras.reset(new ObjectExtras{{},
                                             name,
                                             data,
                                             storedSpin(spin),
                                             storedLimits(limits),
                                             storedJoint(joint, record.transform, jointValue),
                                             opacity,
                                             pixelSize,
                                             label});
    record.states.setFlag(State::Sealed, sealed)
        .setFlag(State::Hidden, !visible)
        .setFlag(State::Locked, locked)
        .setFlag(State::Unpickable, !pickable)
        .setFlag(State::Uncollidable, !collidable)
        .setFlag(State::Spinning, record.extra().spin.has_value());
    return record;
}

Model::Part partOf(const Node& record, const Node& parentNode, qsizetype parent) {
    Model::Part part;
    auto& [name, mesh, transform, color, above, sealed, visible, locked, limits, spin, data, joint, jointValue,
           pickable, opacity, pixelSize, label, collidable] = part;
    name = record.extra().name;
    mesh = record.mesh;
    transform = record.transform;
    color = record.ownColor();
    above = parent;
    sealed = record.is(State::Sealed);
    visible = !record.is(State::Hidden);
    locked = record.is(State::Locked);
    limits = record.ownLimits();
    spin = record.extra().spin;
    data = record.extra().data;
    if (const std::optional<PlacedJoint> placed = PlacedJoint::of(record, parentNode)) {
        joint = placed->joint();
        jointValue = placed->value();
    }
    pickable = !record.is(State::Unpickable);
    opacity = record.extra().opacity;
    pixelSize = record.extra().pixelSize;
    label = record.extra().label;
    collidable = !record.is(State::Uncollidable);
    return part;
}

std::optional<QRgb> storedColor(const QColor& color) {
    return color.isValid() ? std::optional(color.rgba()) : std::nullopt;
}

std::optional<Spin> storedSpin(const std::optional<Spin>& spin) {
    if (!spin || (spin->radiansPerSecond == 0 && spin->phase == 0))
        return std::nullopt;
    return Spin{unitVector(spin->axis), spin->radiansPerSecond, spin->phase};
}

std::shared_ptr<const Limits> storedLimits(const Limits& limits) {
    return limits != Limits() ? std::make_shared<const Limits>(limits) : nullptr;
}

std::shared_ptr<const JointState> storedJoint(const std::optional<Joint>& joint, const Transform& at, double value) {
    return joint ? std::make_shared<const JointState>(*joint, at, value) : nullptr;
}

bool isSameData(const QVariant& a, const QVariant& b) {
    return a.metaType() == b.metaType() &&
           (a == b || std::memcmp(a.constData(), b.constData(), size_t(a.metaType().sizeOf())) == 0);
}

}  // namespace grip3d
