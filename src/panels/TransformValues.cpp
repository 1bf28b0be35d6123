#include "panels/TransformValues.h"

#include <QtMath>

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

// Eigen's eulerAngles() keeps its first angle positive, which shows a small turn the other way as three large ones.
Eigen::Vector3d anglesFromRotation(const Quat& rotation) {
    const Eigen::Matrix3d m = rotation.toRotationMatrix();
    const double cosY = std::hypot(m(0, 0), m(1, 0));
    // At a quarter turn about Y, X and Z turn about the same line, and Z takes all of it.
    const bool isLocked = cosY < 1e-9;
    const Eigen::Vector3d radians(isLocked ? 0 : std::atan2(m(2, 1), m(2, 2)), std::atan2(-m(2, 0), cosY),
                                  isLocked ? std::atan2(-m(0, 1), m(1, 1)) : std::atan2(m(1, 0), m(0, 0)));
    return radians.unaryExpr([](double angle) { return angle < 1e-12 - M_PI ? 180 : qRadiansToDegrees(angle); });
}

}  // namespace

Eigen::Vector3d TransformValues::read(const Transform& transform, Channel channel) const {
    if (channel != RotateChannel)
        return channel == MoveChannel ? transform.position : transform.scale;
    return transform.rotation.coeffs().isApprox(m_typedRotation.coeffs(), 1e-14)
               ? m_typedAngles
               : anglesFromRotation(transform.rotation);
}

Transform TransformValues::written(Transform transform, TransformComponent component, double value) const {
    Eigen::Vector3d values = read(transform, component.channel);
    const double before = std::exchange(values[component.axis], value);
    if (component.channel != RotateChannel)
        (component.channel == MoveChannel ? transform.position : transform.scale) = values;
    else if (std::abs(value - before) > 1e-12)
        transform.rotation = rotationFromAngles(values);
    return transform;
}

void TransformValues::remember(const Transform& transform, TransformComponent component, double value) {
    if (component.channel != RotateChannel)
        return;
    const Quat rotation = written(transform, component, value).rotation;
    m_typedAngles = read(transform, RotateChannel);
    m_typedAngles[component.axis] = value;
    m_typedRotation = rotation;
}

}  // namespace grip3d
