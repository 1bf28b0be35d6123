#include "manipulation/mates/Mate.h"

#include "geometry/Fitting.h"

namespace grip3d {
namespace {

// Relative to a radian and to the part's size. A second mate has to fit the first, in files that are rounded.
constexpr double mateTolerance = 1e-4;

// The directions in which a part that is mated to `shape` cannot move.
std::vector<Vec3> heldDirections(const AnalyticShape& shape) {
    const Vec3 across = shape.direction.unitOrthogonal();
    return shape.isRound() ? std::vector{across, shape.direction.cross(across)} : std::vector{shape.direction};
}

bool areParallel(const Vec3& a, const Vec3& b) {
    return a.cross(b).norm() < mateTolerance;
}

Eigen::AngleAxisd rotationAboutAxis(const Vec3& axis, const Vec3& from, const Vec3& to) {
    return {std::atan2(axis.dot(from.cross(to)), from.dot(to) - axis.dot(from) * axis.dot(to)), axis};
}

Eigen::AngleAxisd rotationFor(const Mate& mate, const Mobility& mobility) {
    const Vec3& from = mate.moving.direction;
    if (mobility.turns.rank() != 1) {
        // Directions that differ only by rounding need no rotation, and would give it an arbitrary axis.
        const Eigen::AngleAxisd shortest = rotationBetween(from, mate.direction);
        return mobility.turns.rank() > 0 && shortest.angle() > 1e-14 ? shortest : Motion().rotation;
    }
    const Vec3 axis = mobility.turns.direction();
    if (!areParallel(axis, from))
        return rotationAboutAxis(axis, from, mate.direction);
    // A part on one pin swings until a second hole is over a second pin.
    const Vec3 center = mobility.axisPoint.value_or(mate.moving.point);
    const bool swings = !mate.isFlush() && axis.cross(mate.moving.point - center).norm() > mateTolerance * mate.size;
    return swings ? rotationAboutAxis(axis, mate.moving.point - center, mate.fixed.point - center) : Motion().rotation;
}

}  // namespace

Vec3 matedDirection(const AnalyticShape& moving, const AnalyticShape& fixed, MateSense sense) {
    const bool opposes = !moving.isRound() || moving.direction.dot(fixed.direction) < 0;
    return fixed.direction * (opposes == (sense == MateSense::Usual) ? -1 : 1);
}

bool areMated(const AnalyticShape& moving, const AnalyticShape& fixed, double size) {
    const double distance = fixed.isRound() ? offsetFromAxis(fixed, moving.point).norm()
                                            : std::abs(fixed.direction.dot(moving.point - fixed.point));
    return areParallel(moving.direction, fixed.direction) && distance < mateTolerance * size;
}

Motion motionFor(const Mate& mate, const Vec3& pivot, const Mobility& mobility) {
    Motion motion{Vec3::Zero(), rotationFor(mate, mobility)};
    const auto wayFrom = [&](const Vec3& point, const Vec3& to) -> Vec3 {
        return (to - pivot) - motion.rotation * (point - pivot) - motion.translation;
    };
    if (mobility.axisPoint)
        motion.translation = wayFrom(*mobility.axisPoint, *mobility.axisPoint);
    Subspace moves = mobility.moves;
    motion.translation += moves.project(wayFrom(mate.anchor, mate.goal));
    for (const Vec3& held : heldDirections(mate.fixed)) {
        // A move that is almost parallel to the target would have to go very far.
        if (const Vec3 way = moves.project(held); way.norm() > 0.02) {
            motion.translation += way * (held.dot(wayFrom(mate.moving.point, mate.fixed.point)) / held.dot(way));
            moves.remove(held);
        }
    }
    return motion;
}

Freedom freedomAfter(const std::optional<Freedom>& before, const AnalyticShape& fixed) {
    Freedom freedom = before.value_or(Freedom{{}, fixed.direction, {}});
    for (const Vec3& held : heldDirections(fixed)) {
        if (const Vec3 way = freedom.moves().project(held); way.norm() > 0.02)
            freedom.blocked.push_back(way.normalized());
    }
    const bool isOnOtherAxis = fixed.isRound() && freedom.axisPoint &&
                               offsetFromAxis(fixed, *freedom.axisPoint).norm() > mateTolerance * fixed.radius;
    if (!freedom.axis || !areParallel(*freedom.axis, fixed.direction) || isOnOtherAxis)
        freedom.axis.reset();
    else if (fixed.isRound())
        freedom.axisPoint = fixed.point;
    return freedom;
}

}  // namespace grip3d
