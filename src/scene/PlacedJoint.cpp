#include "scene/PlacedJoint.h"

#include "geometry/Stretch.h"
#include "model/Twist.h"

namespace grip3d {

PlacedJoint::PlacedJoint(const Node& node, const Node& parent)
    : m_node(&node), m_state(node.extra().joint.get()), m_parent(parent.world.linear()) {
    const Transform& transform = node.transform;
    if (isHinge()) {
        // A mirrored hinge turns the other way.
        m_step = transform.scale.cwiseProduct(joint().axis).normalized() * transform.scale.cwiseSign().prod();
        m_axis = axisWithin(localAxes(node, parent).transpose(), m_step);
    } else {
        m_step = transform.matrix().linear() * joint().axis;
        m_step /= (m_parent * m_step).norm();
        m_axis = m_parent * m_step;
    }
}

double PlacedJoint::valueAt(const Transform& transform) const {
    const Transform& reference = m_state->reference;
    const double hint = transform.winding.x();
    if (!isHinge()) {
        const double value = m_state->referenceValue + m_axis.dot(m_parent * (transform.position - reference.position));
        const double rounding = 1e-13 * (std::abs(value) + transform.position.norm() / m_step.norm());
        return std::abs(value - hint) <= rounding ? hint : value;
    }
    const Quat turn = reference.rotation.conjugate() * transform.rotation;
    const double angle = m_state->referenceValue + degrees(2 * std::atan2(turn.vec().dot(m_step), turn.w()));
    return std::abs(std::remainder(angle - hint, 360)) < 1e-9 + 1e-14 * std::abs(hint)
               ? hint
               : likeliestTurn(angle, hint, joint().minimum, joint().maximum);
}

double PlacedJoint::limited(double wanted) const {
    const double now = value();
    return std::clamp(wanted, std::min(joint().minimum, now), std::max(joint().maximum, now));
}

// It starts from the reference, so that rounding errors do not add up, unless the host has moved the object off the
// joint's path.
Transform PlacedJoint::transformAt(double wanted) const {
    const Transform& start = m_node->transform;
    const double now = value();
    Transform result = start;
    if (wanted == now)
        return result;
    result.winding = {wanted, 0, 0};
    if (!isHinge()) {
        const auto onPath = [&](double value) {
            return Vec3(m_state->reference.position + m_step * (value - m_state->referenceValue));
        };
        const bool isOnPath = (onPath(now) - start.position).norm() <= 1e-12 * (start.position.norm() + m_step.norm());
        result.position = isOnPath ? onPath(wanted) : Vec3(start.position + m_step * (wanted - now));
        return result;
    }
    const auto turned = [&](const Quat& rotation, double angle) {
        return Quat(rotation * rotationAbout(m_step, radians(std::remainder(angle, 360))));
    };
    const auto onPath = [&](double value) {
        return turned(m_state->reference.rotation, value - m_state->referenceValue);
    };
    result.rotation = onPath(now).angularDistance(start.rotation) < 1e-10
                          ? onPath(wanted)
                          : Quat(turned(start.rotation, wanted - now).normalized());
    result.correction = correctionAfterRotation(
        start.correction, (result.rotation * start.rotation.conjugate()).toRotationMatrix(), m_parent);
    return result;
}

}  // namespace grip3d
