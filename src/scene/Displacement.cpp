#include "scene/Displacement.h"

namespace grip3d {
namespace {

bool isAlongAnAxis(const Vec3& unit) {
    return unit.cwiseAbs().sum() < 1 + 1e-9;
}

bool areAlongAxes(const Mat3& axes) {
    return isAlongAnAxis(axes.col(0)) && isAlongAnAxis(axes.col(1)) && isAlongAnAxis(axes.col(2));
}

// The limiter has kept the motion within these already; this removes its rounding.
double withinRange(double value, double start, const Bounds& range, int axis) {
    return range.isEmpty() ? value
                           : std::clamp(value, std::min(range.min()[axis], start), std::max(range.max()[axis], start));
}

}  // namespace

Displacement::Displacement(const Motion& motion, const std::optional<Vec3>& pivot, const Quat& frame)
    : m_motion(motion), m_pivot(pivot), m_frame(frame) {
    // Whole turns leave every bit as it was.
    if (std::abs(wrapped(motion.rotation.angle())) > 1e-13)
        m_turn = motion.rotation;
    const Mat3 axes = frame.toRotationMatrix();
    m_linear =
        scalesUnevenly() ? Mat3(axes * motion.scale.asDiagonal() * axes.transpose()) : Mat3(motion.scale.asDiagonal());
    m_linear = m_turn.toRotationMatrix() * m_linear;
}

Vec3 Displacement::offsetAt(const Vec3& point) const {
    if (!m_pivot)
        return m_motion.translation;
    const Vec3 lever = point - *m_pivot;
    return m_motion.translation + (m_linear * lever - lever);
}

Mat3 Displacement::axesInFrame(const Node& node) const {
    return m_frame.toRotationMatrix().transpose() * orthogonalPart(node.world.linear());
}

Vec3 Displacement::factorsFor(const Node& node) const {
    if (!scalesUnevenly())
        return m_motion.scale;
    // An axis that lies askew takes the length that the stretch would give it, but keeps its direction.
    const Mat3 axes = axesInFrame(node);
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

Transform Displacement::applyTo(const Node& node, const Node& parent) const {
    const Transform& start = node.transform;
    Transform result = start;
    const bool topLevel = parent.id == 0;
    const Mat3 outer = parent.world.linear();
    if (const Vec3 offset = offsetAt(node.world.translation()); offset != Vec3::Zero())
        result.position += topLevel ? offset : Vec3(outer.inverse() * offset);

    if (scales()) {
        const Vec3 factors = factorsFor(node);
        result.scale = start.scale.cwiseProduct(factors);
        if (scalesUnevenly() && m_motion.scale.minCoeff() < 0 && !areAlongAxes(axesInFrame(node))) {
            // A mirror that lies askew to the object is a mirror of one of its axes and a turn.
            const Mat3 axes = orthogonalPart(outer).transpose() * m_frame.toRotationMatrix();
            result.rotation = orientationOf(axes * m_motion.scale.cwiseSign().asDiagonal() * axes.transpose() *
                                            start.rotation.toRotationMatrix() * factors.cwiseSign().asDiagonal());
        }
    }
    if (turns()) {
        Quat turn = m_turn;
        if (!topLevel) {
            const Mat3 axes = orthogonalPart(outer);
            turn.vec() = axes.transpose() * m_turn.vec() * (axes.determinant() < 0 ? -1 : 1);
        }
        result.rotation = (turn * result.rotation).normalized();
    }
    if (const auto& limits = node.extra().limits) {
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
    return (!turns() || parent.id == 0 || isConformal(parent.world.linear())) &&
           (!scalesUnevenly() ||
            areAlongAxes(m_frame.toRotationMatrix().transpose() * Mat3(node.world.linear()).colwise().normalized()));
}

}  // namespace grip3d
