#include "interaction/handles/Gizmo.h"

namespace grip3d {
namespace {

constexpr double ringRadius = 0.92;
constexpr double bandRadius = 0.8;
constexpr double viewRingRadius = 1.1;

QPolygonF arc(const GizmoView& view, const Vec3& axis, const Vec3& spoke, double angle, double radius) {
    const int steps = std::max(1, int(std::ceil(std::abs(angle) / radians(5))));
    const Vec3 across = axis.cross(spoke);
    QPolygonF points;
    for (int i = 0; i <= steps; ++i)
        points.append(view.at((spoke * std::cos(angle * i / steps) + across * std::sin(angle * i / steps)) * radius));
    return points;
}

}  // namespace

Handle rotateRing(const GizmoView& view, int index, RingExtent extent) {
    const auto isFaceOn = [&](int other) {
        return std::abs(axisOf(view.pose.frame, other % 3).dot(view.viewDirection)) > std::cos(radians(12));
    };
    Vec3 from = view.nearSide(view.pose.frame, index + 1);
    Vec3 to = view.nearSide(view.pose.frame, index + 2);
    double angle = pi / 2;
    if (isFaceOn(index) || extent == RingExtent::Whole) {
        angle = 2 * pi;
    } else if (isFaceOn(index + 1) || isFaceOn(index + 2)) {
        // Beside a full ring the others are edge-on, and show their whole near half.
        angle = pi;
        if (isFaceOn(index + 1))
            std::swap(from, to);
    }
    Handle handle = view.axisHandle(rotateRings, index, (from + to) / 2);
    handle.line = arc(view, from.cross(to), from, angle, ringRadius);
    if (!view.combined)
        handle.bandEdge = arc(view, from.cross(to), from, angle, bandRadius);
    // An edge-on ring crosses other handles, and can be grabbed anywhere else along it.
    handle.pickPenalty = isEdgeOn(from.cross(to), view.viewDirection) ? 4 : 0;
    return handle;
}

void addRotateHandles(const GizmoView& view, std::vector<Handle>& handles) {
    const Subspace& free = view.limiter.rotationAxes();
    for (int i = 0; i < 3; ++i) {
        if (free.contains(axisOf(view.pose.frame, i)))
            handles.push_back(rotateRing(view, i, free.rank() == 1 ? RingExtent::Whole : RingExtent::NearSide));
    }
    if (free.rank() < 3 && !free.contains(view.camera.forward()))
        return;
    Handle& outer = handles.emplace_back(Handle{{GizmoHandle::RotateView}, view.theme.neutralHandle, 1, 10});
    outer.line = arc(view, view.camera.forward(), view.camera.right(), 2 * pi, viewRingRadius);
    outer.lineWidth = 2;
    if (free.rank() < 3 || view.combined)
        return;
    Handle& ball = handles.emplace_back(Handle{{GizmoHandle::RotateFree}, view.theme.neutralHandle, 1, 20});
    ball.body = arc(view, view.camera.forward(), view.camera.right(), 2 * pi, ringRadius);
    ball.pickPenalty = 100;
}

Grip gripRotateHandle(const GizmoView& view, GizmoHandle handle) {
    const GizmoPose& pose = view.pose;
    Grip grip{RotateChannel, pose.space, pose.frame, AllAxes, {}, {}, {}};
    if (handle == GizmoHandle::RotateFree) {
        grip.tracker = trackTrackball(pose.pivot, ringRadius * pose.pixels);
        return grip;
    }
    grip.rotationAxis = -view.camera.forward();
    if (const std::optional<int> axis = indexIn(rotateRings, handle)) {
        grip.axes = axisAt(*axis);
        grip.rotationAxis = axisOf(pose.frame, *axis);
    }
    grip.tracker = trackRing(pose.pivot, *grip.rotationAxis, ringRadius * pose.pixels);
    return grip;
}

Vec3 grabbedSpoke(const GizmoView& view, const Vec3& axis, QPointF pointer) {
    const Vec3& pivot = view.pose.pivot;
    if (const auto grabbed = pointOnPlane(view.camera, pointer, pivot, axis);
        grabbed && *grabbed != pivot && !isEdgeOn(axis, view.viewDirection))
        return (*grabbed - pivot).normalized();
    const Vec3 along = axis.cross(view.viewDirection).normalized();
    const double sine =
        std::clamp((view.nearestOnAxis(along, pointer) - pivot).dot(along) / (ringRadius * view.unit), -1.0, 1.0);
    return along * sine + axis.cross(along) * std::sqrt(1 - sine * sine);
}

void drawSweep(Overlay& overlay, const GizmoView& view, GizmoHandle handle, const Vec3& axis, const Vec3& spoke,
               double angle) {
    const double radius = handle == GizmoHandle::RotateView ? viewRingRadius : ringRadius;
    const QColor& color = view.theme.highlight;
    const QPointF hub = view.at(Vec3::Zero());
    const QPolygonF whole = arc(view, axis, spoke, 2 * pi, radius);
    // Each full turn darkens the disc.
    const double turns = std::floor(std::abs(angle) / (2 * pi));
    if (turns > 0)
        overlay.fan(QPolygonF(QList{hub} + whole), faded(color, 1 - std::pow(0.8, std::min(turns, 4.0))));
    const QPolygonF swept = arc(view, axis, spoke, std::fmod(angle, 2 * pi), radius);
    overlay.fan(QPolygonF(QList{hub} + swept), faded(color, 0.35));
    overlay.line(hub, swept.first(), {view.theme.neutralHandle, 1.4});
    overlay.line(hub, swept.last(), {color, 2});
    overlay.path(whole, {color, 3});
    overlay.shape(circleAround(swept.last(), 4.5), color, {color, 1});
}

}  // namespace grip3d
