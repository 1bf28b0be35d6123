#include "interaction/handles/Gizmo.h"

namespace grip3d {
namespace {

// Returns the axis normal to a plane, given the plane's index in movePlanes.
constexpr int normalOfPlane(int plane) {
    return (plane + 2) % 3;
}

}  // namespace

QPolygonF arrowHead(const GizmoView& view, int index, double tip) {
    const Vec3 axis = axisOf(view.pose.frame, index);
    const Vec3 first = axisOf(view.pose.frame, (index + 1) % 3);
    static const QPolygonF rim = circleAround({}, 0.065, 16);
    QPolygonF cone{view.at(axis * tip)};
    for (const QPointF& round : rim)
        cone.append(view.at(axis * (tip - arrowHeadLength) + first * round.x() + axis.cross(first) * round.y()));
    return convexHull(cone);
}

Handle moveArrow(const GizmoView& view, int index) {
    const Vec3 axis = axisOf(view.pose.frame, index);
    const double tip = view.combined ? 1.5 : 1.05;
    Handle handle = view.axisHandle(moveArrows, index, axis * tip);
    handle.opacity = view.axisOpacity(axis);
    handle.line = {view.at(axis * (view.combined ? 1.14 : 0.16)), view.at(axis * (tip - arrowHeadLength))};
    handle.body = arrowHead(view, index, tip);
    return handle;
}

Handle movePlane(const GizmoView& view, int index) {
    const Vec3 first = view.nearSide(view.pose.frame, index);
    const Vec3 second = view.nearSide(view.pose.frame, index + 1);
    const double inner = view.combined ? 0.24 : 0.28;
    const double outer = view.combined ? 0.44 : 0.52;
    Handle handle = view.axisHandle(movePlanes, index, (first + second) * inner);
    handle.color = view.theme.axes[normalOfPlane(index)];
    handle.opacity = view.planeOpacity(first.cross(second));
    handle.body = {view.at((first + second) * inner), view.at(first * outer + second * inner),
                   view.at((first + second) * outer), view.at(first * inner + second * outer)};
    handle.bodyOpacity = 0.35;
    return handle;
}

void addMoveHandles(const GizmoView& view, std::vector<Handle>& handles) {
    const Subspace& free = view.limiter.moveDirections();
    for (int i = 0; i < 3; ++i) {
        if (!free.contains(axisOf(view.pose.frame, i)))
            continue;
        handles.push_back(moveArrow(view, i));
        if (free.contains(axisOf(view.pose.frame, (i + 1) % 3)))
            handles.push_back(movePlane(view, i));
    }
    if (free.rank() == 0)
        return;
    Handle& center = handles.emplace_back(Handle{{GizmoHandle::TranslateView}, view.theme.neutralHandle, 1, -infinity});
    center.body = circleAround(view.at(Vec3::Zero()), 0.08 * view.pose.pixels);
    center.bodyOpacity = 0.35;
    center.pickPenalty = -1;
}

Grip gripMoveHandle(const GizmoView& view, GizmoHandle handle, QPointF pointer) {
    const GizmoPose& pose = view.pose;
    Grip grip{MoveChannel, pose.space, pose.frame, AllAxes, {}, {}, {}};
    Vec3 grabbed = view.camera.unproject(pointer, view.camera.depthOf(pose.pivot));
    if (const std::optional<int> axis = indexIn(moveArrows, handle)) {
        grip.axes = axisAt(*axis);
        grabbed = view.nearestOnAxis(axisOf(pose.frame, *axis), pointer);
    } else if (const std::optional<int> index = indexIn(movePlanes, handle)) {
        const int normal = normalOfPlane(*index);
        grip.axes = axesAcross(normal);
        grabbed = pointOnPlane(view.camera, pointer, pose.pivot, axisOf(pose.frame, normal)).value_or(grabbed);
    }
    grip.tracker =
        trackMove(grabbed, pose.pivot, Subspace(pose.frame, grip.axes).intersected(view.limiter.moveDirections()));
    return grip;
}

}  // namespace grip3d
