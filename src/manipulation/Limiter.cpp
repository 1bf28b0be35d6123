#include "manipulation/Limiter.h"

#include "model/Twist.h"

namespace grip3d {
namespace {

// Returns how far a value may change. A value that starts out of range may stay there.
Slab slabFor(const Vec3& direction, const Bounds& range, int axis, double start) {
    return {direction, std::min(range.min()[axis] - start, 0.0), std::max(range.max()[axis] - start, 0.0)};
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

Limiter::Limiter(const SceneData& scene, const std::vector<Slot>& roots, const Ground& ground) : m_ground(ground) {
    for (const Slot slot : roots) {
        const Node& node = scene.node(slot);
        const Transform& transform = node.transform;
        if (const std::optional<PlacedJoint> joint = scene.jointOf(slot)) {
            addJoint(*joint, node.world.translation());
        } else if (const std::shared_ptr<const Limits>& limits = node.extra().limits) {
            add({scene.node(node.parent).world.linear(), node.world.translation(), transform.position,
                 transform.rotation, limits->rotationRange.isEmpty() ? Vec3::Zero() : limits->twistOf(transform),
                 transform.scale},
                *limits);
            addExtentLimits({scene, slot}, *limits);
        }
    }
    m_positions.dropImpliedLocks();
}

void Limiter::confineTo(const Freedom& freedom, const Vec3& center) {
    for (const Vec3& direction : freedom.blocked) {
        m_moveDirections.remove(direction);
        m_positions.add({direction, 0, 0}, center);
    }
    m_rotationAxes = m_rotationAxes.intersected(freedom.turns());
    m_axisPoint = freedom.axisPoint;
    for (int i = 0; i < 3; ++i)
        m_scaleSlabs.push_back({Vec3::Unit(i), 1, 1});
}

void Limiter::addExtentLimits(const Extent& extent, const Limits& limits) {
    if ((limits.enclosure.isEmpty() && !limits.restsOnGround) || extent.under({}).isEmpty())
        return;
    // An object that starts outside its enclosure may stay there.
    if (!limits.enclosure.isEmpty())
        m_enclosed.push_back({extent, limits.enclosure.translated(-extent.origin()).merged(extent.under({}))});
    if (limits.restsOnGround) {
        m_resting.push_back(extent);
        m_moveDirections.remove(Vec3::Unit(upIndex(m_ground.up)));
    }
}

// A joint is a set of Limits in a frame whose X axis is the joint's.
void Limiter::addJoint(const PlacedJoint& joint, const Vec3& origin) {
    Limits limits{AllAxes, AllAxes, AllAxes, {}, {}, {}};
    (joint.isHinge() ? limits.lockedRotation : limits.lockedMove).setFlag(XAxis, false);
    (joint.isHinge() ? limits.rotationRange : limits.positionRange) =
        Bounds(Vec3::Constant(joint.joint().minimum), Vec3::Constant(joint.joint().maximum));
    const Vec3 value(joint.value(), 0, 0);
    add({frameAlong(joint.axis(), Vec3::Zero()).toRotationMatrix(), origin, value, Quat::Identity(), value,
         Vec3::Ones()},
        limits);
}

void Limiter::add(const Placement& placement, const Limits& limits) {
    const Mat3 outer = orthogonalPart(placement.parent);
    addPositionLimits(placement, limits);
    addRotationLimits(placement, outer, limits);
    m_uniformOnly |= limits.uniformScaleOnly;
    for (int i = 0; i < 3; ++i) {
        const Vec3 direction = outer * axisOf(placement.rotation, i);
        if (limits.lockedScale.testFlag(axisAt(i))) {
            m_scaleSlabs.push_back({direction, 1, 1});
        } else if (!limits.scaleRange.isEmpty()) {
            const double low = limits.scaleRange.min()[i] / placement.scale[i];
            const double high = limits.scaleRange.max()[i] / placement.scale[i];
            m_scaleSlabs.push_back({direction, std::min({low, high, 1.0}), std::max({low, high, 1.0})});
        }
    }
}

void Limiter::addPositionLimits(const Placement& placement, const Limits& limits) {
    const Mat3 toParent = placement.parent.inverse();
    for (int i = 0; i < 3; ++i) {
        const double unit = toParent.row(i).norm();
        const Vec3 direction = toParent.row(i).transpose() / unit;
        if (limits.lockedMove.testFlag(axisAt(i))) {
            m_moveDirections.remove(direction);
            m_positions.add({direction, 0, 0}, placement.origin);
        } else if (!limits.positionRange.isEmpty()) {
            const Slab slab = slabFor(direction, limits.positionRange, i, placement.position[i]);
            m_positions.add({direction, slab.low / unit, slab.high / unit}, placement.origin);
        }
    }
}

void Limiter::addRotationLimits(const Placement& placement, const Mat3& outer, const Limits& limits) {
    for (int i = 0; i < 3; ++i) {
        const Vec3 direction = outer * axisOf(placement.rotation, i);
        if (limits.lockedRotation.testFlag(axisAt(i))) {
            m_rotationAxes.remove(direction);
        } else if (hasTwistRange(limits, i)) {
            const Slab slab = slabFor(direction, limits.rotationRange, i, placement.twist[i]);
            m_twistRanges.push_back({outer, placement.rotation, i, radians(slab.low), radians(slab.high)});
        }
    }
}

Quat Limiter::frameToFit(const Quat& frame, std::span<const Quat> others, Channels channels) const {
    // A line is given by its direction, and a plane by its normal.
    std::vector<Vec3> directions;
    for (const auto& [channel, free] :
         {std::pair(RotateChannel, &m_rotationAxes), std::pair(MoveChannel, &m_moveDirections)}) {
        if (channels.testFlag(channel) && (free->rank() == 1 || free->rank() == 2))
            directions.push_back(free->rank() == 1 ? free->direction() : free->normal());
    }
    const auto fits = [&](const Quat& candidate) {
        return std::ranges::all_of(directions, [&](const Vec3& direction) {
            return (candidate.conjugate() * direction).lpNorm<1>() < 1 + 1e-7;
        });
    };
    if (fits(frame))
        return frame;
    const auto other = std::ranges::find_if(others, fits);
    return other != others.end() ? *other : frameAlong(directions.front(), directions.back());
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

std::optional<Vec3> Limiter::limitTranslation(const Displacement& proposed, const Subspace& free,
                                              std::span<const Slab> more) const {
    Vec3 wanted = proposed.motion().translation;
    std::vector<Slab> slabs(more.begin(), more.end());
    m_positions.appendSlabs(proposed, slabs);
    for (const auto& [extent, room] : m_enclosed) {
        const Bounds box = extent.under(proposed);
        for (int i = 0; i < 3; ++i) {
            // An object may be exactly as large as its enclosure.
            const double low = room.min()[i] - box.min()[i], high = room.max()[i] - box.max()[i];
            if (low > high + 1e-12 * box.sizes()[i])
                return std::nullopt;
            slabs.push_back({Vec3::Unit(i), low, std::max(low, high)});
        }
    }
    if (m_resting.empty())
        return nearestWithin(wanted, free, slabs);
    const int up = upIndex(m_ground.up);
    wanted[up] = restingHeight(proposed);
    // The lift comes with rounding error, and the enclosure may stand on the ground.
    for (Slab& slab : slabs)
        slab.low -= slab.direction == Vec3::Unit(up) ? 1e-12 * (std::abs(slab.low) + std::abs(m_ground.height) + 1) : 0;
    Subspace level = free;
    level.remove(Vec3::Unit(up));
    if (const std::optional<Vec3> resting = nearestWithin(wanted, level, slabs); resting || more.empty())
        return resting;
    // The objects lie on something else, and get as low as that lets them.
    slabs.push_back({Vec3::Unit(up), wanted[up], infinity});
    return nearestWithin(wanted, level.extendedBy(Vec3::Unit(up)), slabs);
}

double Limiter::restingHeight(const Displacement& proposed) const {
    const int up = upIndex(m_ground.up);
    double height = -infinity;
    for (const Extent& extent : m_resting)
        height = std::max(height, m_ground.height - extent.origin()[up] - extent.under(proposed).min()[up]);
    return height;
}

Vec3 Limiter::liftOf(const Displacement& displacement) const {
    if (m_resting.empty())
        return Vec3::Zero();
    const int up = upIndex(m_ground.up);
    const double lift = displacement.motion().translation[up] - restingHeight(displacement);
    return Vec3::Unit(up) * (lift > 1e-9 * m_resting.front().under({}).diagonal().norm() ? lift : 0);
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
    if (m_positions.isEmpty() && m_enclosed.empty() && m_resting.empty())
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
