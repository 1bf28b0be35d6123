#include "manipulation/Snapper.h"

#include "camera/Screen.h"
#include "manipulation/SnapSearch.h"
#include "scene/SceneShapes.h"

namespace grip3d {
namespace {

double roundedTo(double step, double value) {
    // Dividing by ten gives exactly 0.3, where three times 0.1 does not.
    const double count = std::round(value / step);
    const double perUnit = std::round(1 / step);
    return perUnit > 1 && 1 / perUnit == step ? count / perUnit : count * step;
}

Vec3 roundedTo(double step, const Vec3& vector) {
    return vector.unaryExpr([step](double value) { return roundedTo(step, value); });
}

// Steps count from 1, and stop one short of zero.
double steppedFactor(double step, double factor) {
    const double size = 1 + roundedTo(step, std::abs(factor) - 1);
    return std::copysign(size > 1e-9 ? size : 1 - step * (std::ceil(1 / step - 1e-9) - 1), factor);
}

}  // namespace

Motion Snapper::steppedOn(Gauge& gauge, const Motion& motion) const {
    Vec3 values = gauge.valuesAt(motion);
    if (gauge.channel() == ScaleChannel)
        values.x() = steppedFactor(settings.scaleStep, values.x());
    else if (gauge.tracker().kind != HandleTracker::Kind::Surface)
        values = roundedTo(gauge.channel() == MoveChannel ? settings.translationStep : settings.rotationStep, values);
    return gauge.motionTo(values);
}

Motion Snapper::stepped(Motion motion) const {
    if (session.gauge)
        return steppedOn(*session.gauge, motion);
    if (!session.target->isRigid())
        return motion;
    motion.translation = frame * roundedTo(settings.translationStep, frame.conjugate() * motion.translation);
    motion.rotation.angle() = radians(roundedTo(settings.rotationStep, degrees(motion.rotation.angle())));
    const bool uniform = motion.scale == Vec3::Constant(motion.scale.x());
    for (int i = 0; i < 3; ++i) {
        const double size = !constraint.size ? 0 : uniform ? constraint.size->maxCoeff() : (*constraint.size)[i];
        motion.scale[i] =
            steppedFactor(size > 0 ? settings.translationStep / size : settings.scaleStep, motion.scale[i]);
    }
    return motion;
}

std::optional<Snap> Snapper::targetNear(const Vec3& point) const {
    const SnapTargets targets = constraint.targets.value_or(settings.snapTargets);
    const auto search = [&](QPointF position) {
        return findSnap(*session.scene, camera, sight,
                        {position, settings.snapRadius, targets, SnapQuery::Owner::Unedited, &session.followers});
    };
    std::optional<Snap> first;
    std::optional<Snap> second;
    if (targets.testAnyFlags(SnapToVertices | SnapToEdges | SnapToFaces)) {
        if (isInFront(camera, point))
            first = search(screenPosition(camera, point));
        // On an axis or plane, the object cannot reach the pointer, so prefer the target at the pointer.
        if (constraint.pointer && constraint.axes != AllAxes)
            second = std::exchange(first, search(*constraint.pointer));
        else if (constraint.pointer && (!first || rankOf(first->kind) != rankOf(Snap::Kind::Vertex)))
            second = search(*constraint.pointer);
    }
    if (second && (!first || rankOf(second->kind) < rankOf(first->kind)))
        return second;
    if (first || !targets.testFlag(SnapToGrid) || session.gauge)
        return first;
    return Snap{Snap::Kind::Grid, roundedTo(settings.translationStep, point)};
}

std::optional<Vec3> Snapper::upAt(const Snap& target) const {
    if (target.kind == Snap::Kind::Grid)
        return std::nullopt;
    if (target.kind != Snap::Kind::Face && target.axis != Vec3::Zero())
        return target.axis;
    // A vertex or an edge has no direction of its own, so the face that it was found over gives one.
    const PickQuery query{camera.rayAt(constraint.pointer.value_or(screenPosition(camera, target.point))),
                          PickFilter::Unedited,
                          infinity,
                          {},
                          State::InHidden,
                          &session.followers,
                          &sight.sections};
    const std::optional<SurfaceHit> hit = pickNearest(*session.scene, query);
    const std::optional<ShapeOnMesh> face = hit && hit->object == target.object
                                                ? faceShapeAt(*session.scene, *hit, MeshData::Patience::DoesNotWait)
                                                : std::nullopt;
    if (face && face->isHole)
        return face->direction * (face->direction.dot(query.ray.direction) > 0 ? -1 : 1);
    if (target.kind == Snap::Kind::Face)
        return target.normal;
    return face ? std::optional(hit->normal) : std::nullopt;
}

SnappedMotion Snapper::snapped(const Motion& motion) const {
    const Vec3& base = session.base;
    const Vec3& pivot = session.edit.pivot;
    const bool onlyMoves =
        motion.rotation.angle() == 0 && motion.scale == Vec3::Ones() && motion.translation != Vec3::Zero();
    std::optional<Snap> target = onlyMoves ? targetNear(base + motion.translation) : std::nullopt;
    if (!target)
        return {stepped(motion), std::nullopt};
    Motion result;
    result.translation = partAlong(target->point - base, frame, constraint.axes);
    if (target->kind == Snap::Kind::Face && session.gauge && session.gauge->tracker().count() == 1) {
        // A length ends in the plane of the face. One that runs along the face never gets there.
        const Vec3 direction = axisOf(session.gauge->frame(), 0);
        const double approach = direction.dot(target->normal);
        if (std::abs(approach) < std::sin(radians(10)))
            return {stepped(motion), std::nullopt};
        result.translation = direction * (target->normal.dot(target->point - base) / approach);
    }
    // A handle often stands on the face that it moves. Until that face has moved, it is not known to be a follower.
    if (!session.target->isRigid() && session.followers.list().empty() &&
        result.translation.norm() < 1e-3 * std::abs(pixelSizeAt(camera, base)))
        return {stepped(motion), std::nullopt};
    if (target->kind == Snap::Kind::Grid)
        target->point = base + result.translation;
    if (const std::optional<Vec3> up = settings.alignToFaces && constraint.axes == AllAxes && session.target->isRigid()
                                           ? upAt(*target)
                                           : std::nullopt) {
        result.rotation = session.target->limiter().limitRotation(rotationBetween(localUp, *up));
        result.translation = target->point - pivot - result.rotation * (base - pivot);
    }
    return {result, target};
}

}  // namespace grip3d
