#include "interaction/handles/Gizmo.h"

namespace grip3d {
namespace {

// Shortens a stretched handle that would extend behind the eye.
double reachAlong(const GizmoView& view, const Vec3& direction, double distance) {
    const double approach = -view.camera.forward().dot(direction) * view.unit * distance;
    const double room = 0.8 * view.camera.depthOf(view.pose.pivot);
    return isPerspective(view.camera) && approach > room ? distance * room / approach : distance;
}

Handle wedge(const GizmoView& view, int index) {
    const auto side = [&](int axis) {
        const Vec3 direction = view.nearSide(view.pose.scaleFrame, axis);
        return Vec3(direction * reachAlong(view, direction, view.pose.stretch[axis]));
    };
    const Vec3 first = side(index);
    const Vec3 second = side((index + 1) % 3);
    Handle handle = view.axisHandle(scalePlanes, index, (first + second) * 0.3);
    handle.color = view.theme.axes[(index + 2) % 3];
    handle.opacity = view.planeOpacity(axisOf(view.pose.scaleFrame, (index + 2) % 3));
    handle.body = {view.at(first * 0.44 + second * 0.14), view.at(first * 0.64 + second * 0.14),
                   view.at(first * 0.14 + second * 0.64), view.at(first * 0.14 + second * 0.44)};
    handle.bodyOpacity = 0.35;
    return handle;
}

}  // namespace

QPolygonF cubeAt(const GizmoView& view, const Vec3& center, double half) {
    const double size = half * pixelSizeAt(view.camera, view.pose.pivot + center * view.unit) /
                        pixelSizeAt(view.camera, view.pose.pivot);
    const Bounds cube(Vec3::Constant(-size), Vec3::Constant(size));
    QPolygonF corners;
    for (int i = 0; i < 8; ++i)
        corners.append(view.at(center + view.pose.scaleFrame * cornerOf(cube, i)));
    return convexHull(corners);
}

Handle scaleRod(const GizmoView& view, int index) {
    const Vec3 axis = axisOf(view.pose.scaleFrame, index);
    const Vec3 end = axis * reachAlong(view, axis, (view.combined ? 0.66 : 0.98) * view.pose.stretch[index]);
    Handle handle = view.axisHandle(scaleRods, index, end);
    handle.opacity = view.axisOpacity(axis);
    handle.line = {view.at(end * 0.22), view.at(end)};
    handle.body = cubeAt(view, end, 0.055);
    return handle;
}

void addScaleHandles(const GizmoView& view, std::vector<Handle>& handles) {
    const Quat& frame = view.pose.scaleFrame;
    for (int i = 0; i < 3; ++i) {
        if (view.limiter.canScale(frame, axisAt(i)))
            handles.push_back(scaleRod(view, i));
        if (!view.combined && view.limiter.canScale(frame, axesAcross((i + 2) % 3)))
            handles.push_back(wedge(view, i));
    }
    if (!view.limiter.canScale(frame, AllAxes))
        return;
    // In CombinedTool, the move handle is at the centre.
    const Vec3 place = view.combined ? Vec3((view.camera.right() + view.camera.up()) * 0.93) : Vec3::Zero();
    Handle& uniform = handles.emplace_back(Handle{{GizmoHandle::ScaleUniform}, view.theme.neutralHandle, 1, -infinity});
    uniform.body = cubeAt(view, place, view.combined ? 0.06 : 0.08);
    uniform.bodyOpacity = 0.6;
    uniform.pickPenalty = -1;
}

Grip gripScaleHandle(const GizmoView& view, GizmoHandle handle, QPointF pointer) {
    const GizmoPose& pose = view.pose;
    Grip grip{ScaleChannel, pose.scaleSpace, pose.scaleFrame, AllAxes, {}, {}, trackUniformScale()};
    if (handle == GizmoHandle::ScaleUniform)
        return grip;
    Vec3 direction;
    if (const std::optional<int> axis = indexIn(scaleRods, handle)) {
        grip.axes = axisAt(*axis);
        direction = axisOf(grip.frame, *axis);
    } else {
        const int normal = (indexIn(scalePlanes, handle).value() + 2) % 3;
        grip.axes = axesAcross(normal);
        const Vec3 diagonal = view.nearSide(grip.frame, normal + 1) + view.nearSide(grip.frame, normal + 2);
        const Vec3 lever =
            pointOnPlane(view.camera, pointer, pose.pivot, axisOf(grip.frame, normal)).value_or(pose.pivot) -
            pose.pivot;
        direction = (lever.dot(diagonal) > 0 ? lever : diagonal).normalized();
    }
    // A finger can land so near the pivot that a tiny drag would scale enormously.
    const double lever =
        std::max((view.nearestOnAxis(direction, pointer) - pose.pivot).dot(direction), 0.1 * view.unit);
    grip.tracker = trackRadialScale(pose.pivot, pose.pivot + direction * lever, grip.axes);
    return grip;
}

}  // namespace grip3d
