#include "panels/TransformValues.h"

#include <QtMath>
#include <optional>

namespace grip3d {
namespace {

Quat rotationFromAngles(const Eigen::Vector3d& degrees) {
    Quat rotation = Quat::Identity();
    for (int axis = 0; axis < 3; ++axis) {
        const double radians = qDegreesToRadians(std::remainder(degrees[axis], 360));
        rotation = Quat(Eigen::AngleAxisd(radians, Eigen::Vector3d::Unit(axis))) * rotation;
    }
    return rotation;
}

// Eigen's eulerAngles() keeps its first angle positive, so it shows a small negative rotation as three large angles.
Eigen::Vector3d anglesFromRotation(const Quat& rotation) {
    const Eigen::Matrix3d m = rotation.toRotationMatrix();
    const double cosY = std::hypot(m(0, 0), m(1, 0));
    // Gimbal lock: at 90° about Y, X and Z rotate about the same line, so the whole angle is assigned to Z.
    const bool isLocked = cosY < 1e-9;
    const Eigen::Vector3d radians(isLocked ? 0 : std::atan2(m(2, 1), m(2, 2)), std::atan2(-m(2, 0), cosY),
                                  isLocked ? std::atan2(-m(0, 1), m(1, 1)) : std::atan2(m(1, 0), m(0, 0)));
    return radians.unaryExpr([](double angle) { return angle < 1e-12 - M_PI ? 180 : qRadiansToDegrees(angle); });
}

// Returns the twist of an object that has a rotation range and is rotated about one axis only; otherwise nullopt.
std::optional<Eigen::Vector3d> hingeAngles(const Transform& transform, const Limits& limits) {
    if (limits.rotationRange.isEmpty())
        return std::nullopt;
    const Eigen::Vector3d twist = limits.twistOf(transform);
    for (int axis = 0; axis < 3; ++axis) {
        Eigen::Vector3d angles = Eigen::Vector3d::Unit(axis) * twist[axis];
        if (std::abs(twist[axis]) > 1e-9 && rotationFromAngles(angles).angularDistance(transform.rotation) < 1e-12)
            return angles;
    }
    return std::nullopt;
}

}  // namespace

Eigen::Vector3d TransformValues::read(const Transform& transform, const Limits& limits, Channel channel) const {
    if (channel != RotateChannel)
        return channel == MoveChannel ? transform.position : transform.scale;
    if (const std::optional<Eigen::Vector3d> angles = hingeAngles(transform, limits))
        return *angles;
    return transform.rotation.coeffs().isApprox(m_typedRotation.coeffs(), 1e-14)
               ? m_typedAngles
               : anglesFromRotation(transform.rotation);
}

Transform TransformValues::written(Transform transform, const Limits& limits, TransformComponent component,
                                   double value) const {
    Eigen::Vector3d values = read(transform, limits, component.channel);
    const double before = std::exchange(values[component.axis], value);
    if (component.channel != RotateChannel)
        (component.channel == MoveChannel ? transform.position : transform.scale) = values;
    if (component.channel != RotateChannel || std::abs(value - before) <= 1e-12)
        return transform;
    transform.rotation = rotationFromAngles(values);
    // The typed angle includes full turns, so 400 is outside a range that ends at 270.
    if (!limits.rotationRange.isEmpty())
        transform.winding = values;
    return transform;
}

void TransformValues::remember(const Transform& transform, const Limits& limits, TransformComponent component,
                               double value) {
    if (component.channel != RotateChannel)
        return;
    const Quat rotation = written(transform, limits, component, value).rotation;
    m_typedAngles = read(transform, limits, RotateChannel);
    m_typedAngles[component.axis] = value;
    m_typedRotation = rotation;
}

}  // namespace grip3d
