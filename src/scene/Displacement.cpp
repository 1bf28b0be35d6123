#include "scene/Displacement.h"

#include "geometry/Stretch.h"
#include "model/Twist.h"
#include "scene/PlacedJoint.h"

namespace grip3d {
namespace {

// In radians. Anything less is a rounding error.
constexpr double smallestRotation = 1e-13;

bool isAlongAnAxis(const Vec3& unit) {
    return unit.cwiseAbs().sum() < 1 + 1e-9;
}

bool areAlongAxes(const Mat3& axes) {
    return isAlongAnAxis(axes.col(0)) && isAlongAnAxis(axes.col(1)) && isAlongAnAxis(axes.col(2));
}

// The limiter has already kept the motion in range. This removes its rounding error.
double withinRange(double value, double start, const Bounds& range, int axis) {
    return range.isEmpty() ? value
                           : std::clamp(value, std::min(range.min()[axis], start), std::max(range.max()[axis], start));
}

// Removes the rounding error that a conversion to a motion and back leaves in a joint's value, such as a typed 30.
double withoutRounding(double value, double start) {
    const double size = std::max(std::abs(value), std::abs(start));
    const double perUnit = std::pow(10.0, std::clamp(10 - std::floor(std::log10(size)), 0.0, 22.0));
    const double rounded = std::round(value * perUnit) / perUnit;
    return std::abs(rounded - value) < 1e-14 * size ? rounded : value;
}

}  // namespace

Displacement::Displacement(const Motion& motion, const std::optional<Vec3>& pivot, const Quat& frame)
    : m_motion(motion), m_pivot(pivot), m_frame(frame) {
    // A rotation by whole turns must leave the transform bit for bit the same.
    if (std::abs(wrapped(motion.rotation.angle())) > smallestRotation)
        m_rotation = motion.rotation;
    const Mat3 axes = frame.toRotationMatrix();
    m_linear =
        scalesUnevenly() ? Mat3(axes * motion.scale.asDiagonal() * axes.transpose()) : Mat3(motion.scale.asDiagonal());
    m_linear = m_rotation.toRotationMatrix() * m_linear;
}

Vec3 Displacement::offsetAt(const Vec3& point) const {
    if (!m_pivot)
        return m_motion.translation;
    const Vec3 lever = point - *m_pivot;
    return m_motion.translation + (m_linear * lever - lever);
}

Mat3 Displacement::axesInFrame(const Node& node, const Node& parent) const {
    return m_frame.toRotationMatrix().transpose() * localAxes(node, parent);
}

Vec3 Displacement::factorsFor(const Node& node, const Node& parent) const {
    if (!scalesUnevenly())
        return m_motion.scale;
    // An axis that is not aligned with the frame gets the length that the scale would give it, but keeps its direction.
    const Mat3 axes = axesInFrame(node, parent);
    Vec3 factors;
    for (int i = 0; i < 3; ++i) {
        factors[i] = isAlongAnAxis(axes.col(i)) ? std::abs(m_motion.scale[dominantIndex(axes.col(i))])
                                                : m_motion.scale.cwiseProduct(axes.col(i)).norm();
    }
    for (int i = 0; i < 3; ++i) {
        if (m_motion.scale[i] < 0)
            factors[dominantIndex(axes.row(i).transpose())] *= -1;
    }
    return factors;
}

void Displacement::reorient(Transform& transform, const Vec3& factors, const Node& node, const Node& parent) const {
    const Mat3 outer = parent.id == 0 ? Mat3::Identity() : orthogonalPart(parent.world.linear());
    const Mat3 start = node.transform.rotation.toRotationMatrix();
    const Mat3 mirror = factors.cwiseSign().asDiagonal();
    if (scalesUnevenly() && m_motion.scale.minCoeff() < 0 && !areAlongAxes(axesInFrame(node, parent))) {
        // A reflection in an oblique plane equals a reflection of one local axis and a rotation.
        const Mat3 axes = outer.transpose() * m_frame.toRotationMatrix();
        transform.rotation =
            orientationOf(axes * m_motion.scale.cwiseSign().asDiagonal() * axes.transpose() * start * mirror);
    }
    if (rotates()) {
        Quat turn = m_rotation;
        turn.vec() = axisWithin(outer, m_rotation.vec());
        transform.rotation = (turn * transform.rotation).normalized();
    }
    if (parent.id != 0 || !transform.correction.isIdentity())
        transform.correction = correctionAfterRotation(
            transform.correction, transform.rotation.toRotationMatrix() * mirror * start.transpose(),
            parent.world.linear());
}

Vec3 Displacement::windingAfter(const Node& node, const Node& parent) const {
    const Limits& limits = *node.extra().limits;
    const Vec3 axis = axisWithin(orthogonalPart(parent.world.linear()), m_motion.rotation.axis());
    const Vec3 start = limits.twistOf(node.transform);
    Vec3 twist;
    for (int i = 0; i < 3; ++i) {
        const double change = TwistPath(node.transform.rotation, i, axis).changeAt(m_motion.rotation.angle());
        twist[i] = withinRange(start[i] + degrees(change), start[i], limits.rotationRange, i);
    }
    return windingFor(limits, twist);
}

Transform Displacement::applyTo(const Node& node, const Node& parent) const {
    if (const std::optional<PlacedJoint> joint = PlacedJoint::of(node, parent)) {
        const double change = joint->isHinge()
                                  ? degrees(m_motion.rotation.angle()) * m_motion.rotation.axis().dot(joint->axis())
                                  : offsetAt(node.world.translation()).dot(joint->axis());
        const double value = joint->value();
        return change == 0 ? node.transform
                           : joint->transformAt(joint->limited(withoutRounding(value + change, value)));
    }
    const Transform& start = node.transform;
    Transform result = start;
    if (const Vec3 offset = offsetAt(node.world.translation()); offset != Vec3::Zero())
        result.position += parent.id == 0 ? offset : Vec3(Mat3(parent.world.linear()).inverse() * offset);
    const Vec3 factors = factorsFor(node, parent);
    result.scale = start.scale.cwiseProduct(factors);
    if (rotates() || m_motion.scale.minCoeff() < 0)
        reorient(result, factors, node, parent);
    if (const auto& limits = node.extra().limits) {
        if (!limits->rotationRange.isEmpty() && std::abs(m_motion.rotation.angle()) > smallestRotation)
            result.winding = windingAfter(node, parent);
        for (int i = 0; i < 3; ++i) {
            result.position[i] = limits->lockedMove.testFlag(axisAt(i))
                                     ? start.position[i]
                                     : withinRange(result.position[i], start.position[i], limits->positionRange, i);
            result.scale[i] = limits->lockedScale.testFlag(axisAt(i))
                                  ? start.scale[i]
                                  : withinRange(result.scale[i], start.scale[i], limits->scaleRange, i);
        }
    }
    return result;
}

bool Displacement::isExactFor(const Node& node, const Node& parent) const {
    return !scalesUnevenly() ||
           (areAlongAxes(axesInFrame(node, parent)) &&
            node.world.linear().colwise().normalized().cwiseAbs().isApprox(localAxes(node, parent).cwiseAbs(), 1e-9));
}

}  // namespace grip3d
