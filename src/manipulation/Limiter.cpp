#include "manipulation/Limiter.h"

#include "model/Twist.h"

namespace grip3d {
namespace {

using Slab = Limiter::Slab;

// Returns how far a value may change. A value that starts out of range may stay there.
Slab slabFor(const Vec3& direction, const Bounds& range, int axis, double start) {
    return {direction, std::min(range.min()[axis] - start, 0.0), std::max(range.max()[axis] - start, 0.0)};
}

// Satisfies the most violated slab, then continues in the remaining directions. That takes at most three rounds.
std::optional<Vec3> nearestWithin(Vec3 value, Subspace free, const std::vector<Slab>& slabs) {
    const double tolerance = 1e-12 * value.norm();
    while (true) {
        const Slab* worst = nullptr;
        double excess = 0;
        for (const Slab& slab : slabs) {
            const double height = slab.direction.dot(value);
            const double over = height - std::clamp(height, slab.low, slab.high);
            if (std::abs(over) > std::max(std::abs(excess), tolerance + 1e-12 * std::abs(height))) {
                worst = &slab;
                excess = over;
            }
        }
        if (!worst)
            return value;
        if (free.isAcross(worst->direction))
            return std::nullopt;
        const Vec3 way = free.project(worst->direction);
        value -= way * (excess / way.dot(worst->direction));
        free.remove(worst->direction);
    }
}

Motion partOf(const Motion& motion, double fraction) {
    return {motion.translation * fraction,
            {motion.rotation.angle() * fraction, motion.rotation.axis()},
            motion.scale.minCoeff() > 0 ? Vec3(Vec3::Ones() + (motion.scale - Vec3::Ones()) * fraction) : Vec3::Ones()};
}

bool affectsAxis(const Slab& slab, const Quat& frame, int axis) {
    return std::abs(slab.direction.dot(axisOf(frame, axis))) > 1e-6;
}

}  // namespace

Limiter::Limiter(const SceneData& scene, const std::vector<Slot>& roots) {
    for (const Slot slot : roots) {
        const Node& node = scene.node(slot);
        if (!node.extra().limits)
            continue;
        const Limits& limits = *node.extra().limits;
        addPositionLimits(node, scene.node(node.parent), limits);
        addRotationLimits(node, scene.node(node.parent), limits);
        m_uniformOnly |= limits.uniformScaleOnly;
        for (int i = 0; i < 3; ++i) {
            const Vec3 direction = localAxes(node, scene.node(node.parent)).col(i);
            if (limits.lockedScale.testFlag(axisAt(i))) {
                m_scaleSlabs.push_back({direction, 1, 1});
            } else if (!limits.scaleRange.isEmpty()) {
                const double low = limits.scaleRange.min()[i] / node.transform.scale[i];
                const double high = limits.scaleRange.max()[i] / node.transform.scale[i];
                m_scaleSlabs.push_back({direction, std::min({low, high, 1.0}), std::max({low, high, 1.0})});
            }
        }
    }
}

void Limiter::addPositionLimits(const Node& node, const Node& parent, const Limits& limits) {
    const Mat3 toParent = Mat3(parent.world.linear()).inverse();
    for (int i = 0; i < 3; ++i) {
        const double unit = toParent.row(i).norm();
        const Vec3 direction = toParent.row(i).transpose() / unit;
        if (limits.lockedMove.testFlag(axisAt(i))) {
            m_moveDirections.remove(direction);
            m_positionSlabs.push_back({{direction, 0, 0}, node.world.translation()});
        } else if (!limits.positionRange.isEmpty()) {
            const Slab slab = slabFor(direction, limits.positionRange, i, node.transform.position[i]);
            m_positionSlabs.push_back({{direction, slab.low / unit, slab.high / unit}, node.world.translation()});
        }
    }
}

void Limiter::addRotationLimits(const Node& node, const Node& parent, const Limits& limits) {
    const Mat3 outer = orthogonalPart(parent.world.linear());
    const Quat& rotation = node.transform.rotation;
    const Vec3 twist = limits.rotationRange.isEmpty() ? Vec3::Zero() : limits.twistOf(node.transform);
    for (int i = 0; i < 3; ++i) {
        const Vec3 direction = outer * axisOf(rotation, i);
        if (limits.lockedRotation.testFlag(axisAt(i))) {
            m_rotationAxes.remove(direction);
        } else if (hasTwistRange(limits, i)) {
            const Slab slab = slabFor(direction, limits.rotationRange, i, twist[i]);
            m_twistRanges.push_back({outer, rotation, i, radians(slab.low), radians(slab.high)});
        }
    }
}

bool Limiter::canScale(const Quat& frame, Axes axes) const {
    for (int i = 0; i < 3; ++i) {
        const auto locks = [&](const Slab& slab) { return slab.low == slab.high && affectsAxis(slab, frame, i); };
        if (axes.testFlag(axisAt(i)) && std::any_of(m_scaleSlabs.begin(), m_scaleSlabs.end(), locks))
            return false;
    }
    return !m_uniformOnly || axes == AllAxes;
}

Vec3 Limiter::limitScale(const Displacement& proposed) const {
    Vec3 factors = proposed.motion().scale;
    if (m_uniformOnly)
        factors.setConstant(factors[dominantIndex(factors - Vec3::Ones())]);
    const Vec3 wanted = factors;
    for (const Slab& slab : m_scaleSlabs) {
        for (int i = 0; i < 3; ++i) {
            if (!affectsAxis(slab, proposed.frame(), i))
                continue;
            // Axes with the same requested factor stop together, unless one of them is locked.
            const bool together = m_uniformOnly || slab.low != slab.high;
            for (int j = 0; j < 3; ++j) {
                if (j == i || (together && wanted[j] == wanted[i]))
                    factors[j] = std::clamp(factors[j], slab.low, slab.high);
            }
        }
    }
    // A range that ends at zero must not flatten the object.
    return (factors.array() == 0).select(Vec3::Ones(), factors);
}

Eigen::AngleAxisd Limiter::limitRotation(const Eigen::AngleAxisd& rotation) const {
    // Keep the axis if it is allowed. Never reverse it, so that the angle keeps its sign.
    Eigen::AngleAxisd allowed = rotation;
    if (m_rotationAxes.isAcross(rotation.axis()))
        allowed.angle() = 0;
    else if (!m_rotationAxes.contains(rotation.axis()))
        allowed = {rotation.angle() * m_rotationAxes.project(rotation.axis()).norm(),
                   m_rotationAxes.project(rotation.axis()).normalized()};
    for (auto range = m_twistRanges.begin(); range != m_twistRanges.end() && allowed.angle() != 0; ++range) {
        const TwistPath path(range->start, range->ownAxis, axisWithin(range->parentAxes, allowed.axis()));
        if (const double change = path.changeAt(allowed.angle()); change < range->low || change > range->high)
            allowed.angle() = path.angleFor(std::clamp(change, range->low, range->high));
    }
    return allowed;
}

std::optional<Vec3> Limiter::limitTranslation(const Displacement& displacement, const Subspace& free) const {
    // Rotating or scaling about a pivot also moves the origins, and the translation has to compensate.
    const Vec3& wanted = displacement.motion().translation;
    std::vector<Slab> slabs;
    for (const PositionSlab& slab : m_positionSlabs) {
        const Vec3 swing = displacement.offsetAt(slab.origin) - wanted;
        const double used = slab.direction.dot(swing);
        const double slack = 1e-9 * swing.norm();
        slabs.push_back({slab.direction, slab.low - used - slack, slab.high - used + slack});
    }
    return nearestWithin(wanted, free, slabs);
}

Motion Limiter::limit(const Displacement& proposed, const Subspace& free) const {
    Motion whole{proposed.motion().translation, limitRotation(proposed.motion().rotation), limitScale(proposed)};
    const auto allowedFor = [&](Motion motion) -> std::optional<Motion> {
        const auto translation = limitTranslation(Displacement(motion, proposed.pivot(), proposed.frame()), free);
        if (!translation)
            return std::nullopt;
        motion.translation = *translation;
        return motion;
    };
    if (m_positionSlabs.empty())
        return whole;
    if (const std::optional<Motion> allowed = allowedFor(whole))
        return *allowed;
    // No translation satisfies all objects, so bisect for the largest part of the motion for which one does.
    Motion best;
    double reached = 0;
    for (int halving = 1; halving <= 24; ++halving) {
        const double fraction = reached + std::ldexp(1.0, -halving);
        if (const std::optional<Motion> allowed = allowedFor(partOf(whole, fraction))) {
            best = *allowed;
            reached = fraction;
        }
    }
    return best;
}

}  // namespace grip3d
