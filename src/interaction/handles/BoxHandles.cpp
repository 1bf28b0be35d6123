#include "interaction/handles/Gizmo.h"
#include "interaction/tools/Guides.h"
#include "interaction/values/Readout.h"

namespace grip3d {
namespace {

Axes axesOf(const HandleId& id) {
    Axes axes;
    for (int i = 0; i < 3; ++i)
        axes.setFlag(axisAt(i), id.side[i] != 0);
    return axes;
}

bool facesViewer(const GizmoView& view, int axis, int side) {
    HandleId face{GizmoHandle::BoxFace};
    face.side[axis] = side;
    return side != 0 &&
           side * axisOf(view.pose.scaleFrame, axis).dot(viewDirectionTo(view.camera, boxPoint(view.pose, face))) <
               1e-6;
}

bool isOnNearSide(const GizmoView& view, const HandleId& id) {
    return facesViewer(view, 0, id.side[0]) || facesViewer(view, 1, id.side[1]) || facesViewer(view, 2, id.side[2]);
}

template <typename Visit>
void forEachBoxHandle(Visit visit) {
    for (int i = 0; i < 27; ++i) {
        const std::array side{i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1};
        if (const int count = std::abs(side[0]) + std::abs(side[1]) + std::abs(side[2]); count > 0)
            visit(HandleId{count == 1   ? GizmoHandle::BoxFace
                           : count == 2 ? GizmoHandle::BoxEdge
                                        : GizmoHandle::BoxCorner,
                           side});
    }
}

int axisAlongEdge(const HandleId& id) {
    return int(std::find(id.side.begin(), id.side.end(), 0) - id.side.begin());
}

// Visits the visible part of each edge of BoxTool's box.
template <typename Visit>
void forEachBoxEdge(const GizmoView& view, Visit visit) {
    const GizmoPose& pose = view.pose;
    forEachBoxHandle([&](const HandleId& id) {
        if (pose.tool != BoxTool || pose.box.isEmpty() || id.handle != GizmoHandle::BoxEdge)
            return;
        const Vec3 half = axisOf(pose.scaleFrame, axisAlongEdge(id)) * pose.box.sizes()[axisAlongEdge(id)] / 2;
        if (const std::optional<QLineF> edge =
                visiblePart(view.camera, boxPoint(pose, id) - half, boxPoint(pose, id) + half))
            visit(id, *edge);
    });
}

}  // namespace

Vec3 boxPoint(const GizmoPose& pose, const HandleId& id, int sign) {
    const Vec3 side(id.side[0], id.side[1], id.side[2]);
    return pose.pivot + pose.scaleFrame * Vec3(pose.box.center() + pose.box.sizes().cwiseProduct(side) * (sign / 2.0));
}

void addBoxHandles(const GizmoView& view, std::vector<Handle>& handles) {
    const GizmoPose& pose = view.pose;
    if (pose.box.isEmpty())
        return;
    forEachBoxHandle([&](const HandleId& id) {
        const Vec3 point = boxPoint(pose, id);
        const Vec3 side = Vec3(id.side[0], id.side[1], id.side[2]).cwiseAbs();
        const bool hasExtent =
            ((pose.box.sizes().array() > 1e-9 * pose.box.sizes().maxCoeff()) || (side.array() == 0)).all();
        const bool isFace = id.handle == GizmoHandle::BoxFace;
        if (!hasExtent || !isInFront(view.camera, point) || !view.limiter.canScale(pose.scaleFrame, axesOf(id)) ||
            (!isFace && !isOnNearSide(view, id)))
            return;
        const QPointF at = screenPosition(view.camera, point);
        const double size = pose.pixels / 100;
        Handle& handle = handles.emplace_back(Handle{id, view.theme.neutralHandle, 1, view.camera.depthOf(point)});
        if (isFace) {
            handle.color = view.theme.axes[dominantIndex(side)];
            handle.opacity = view.axisOpacity(pose.scaleFrame * side);
            handle.body = circleAround(at, 6 * size);
            handle.bodyOpacity = isOnNearSide(view, id) ? 1 : 0.25;
        } else if (id.handle == GizmoHandle::BoxEdge) {
            handle.opacity = view.planeOpacity(axisOf(pose.scaleFrame, axisAlongEdge(id)));
            handle.body = circleAround(at, 3.5 * size);
        } else {
            handle.body = QPolygonF(QRectF(at - QPointF(4.5, 4.5) * size, QSizeF(9, 9) * size));
        }
    });
}

Grip gripBoxHandle(const GizmoView& view, const HandleId& id) {
    const GizmoPose& pose = view.pose;
    const Vec3 fixed = boxPoint(pose, id, -1);
    return {ScaleChannel,
            pose.scaleSpace,
            pose.scaleFrame,
            axesOf(id),
            {},
            pose.box.sizes(),
            id.handle == GizmoHandle::BoxEdge
                ? trackPlanarScale(fixed, boxPoint(pose, id), pose.scaleFrame, axisAlongEdge(id))
                : trackRadialScale(fixed, boxPoint(pose, id), axesOf(id))};
}

void drawBoxFrame(Overlay& overlay, const GizmoView& view) {
    forEachBoxEdge(view, [&](const HandleId& id, const QLineF& edge) {
        overlay.line(edge.p1(), edge.p2(), {faded(view.theme.neutralHandle, isOnNearSide(view, id) ? 1 : 0.3), 1.3});
    });
}

std::array<std::optional<Label>, 3> boxLabels(const ViewContext& context, const GizmoView& view) {
    // Each dimension is shown beside the edge that is outermost and lowest on screen.
    const GizmoPose& pose = view.pose;
    const auto outwards = [&](const QLineF& edge) {
        const QPointF side = QPointF(edge.dy(), -edge.dx()) / edge.length();
        return side * dot(side, edge.center() - pivotOnScreen(view.camera, boxPoint(pose, {})));
    };
    const auto score = [&](const QLineF& edge) { return length(outwards(edge)) + dot(outwards(edge), {0.01, 0.5}); };
    std::array<std::optional<QLineF>, 3> labelled;
    forEachBoxEdge(view, [&](const HandleId& id, const QLineF& edge) {
        std::optional<QLineF>& best = labelled[axisAlongEdge(id)];
        if (edge.length() > 12 && (!best || score(edge) > score(*best)))
            best = edge;
    });
    std::array<std::optional<Label>, 3> labels;
    for (int axis = 0; axis < 3; ++axis) {
        labels[axis] = labelled[axis].transform([&](const QLineF& edge) {
            QPointF away = outwards(edge) / std::max(length(outwards(edge)), 1e-9);
            // Without room outside, the label would be pushed back onto the edge's handle.
            if (!QRectF(QPointF(), view.camera.viewport())
                     .contains(edge.center() + QPointF(90 * away.x(), 40 * away.y())))
                away = -away;
            return Label{describeLength(context, pose.box.sizes()[axis], pose.pivot),
                         mixed(view.theme.axes[axis], view.theme.text, 0.35), view.theme.panel,
                         edge.center() + away * 12, anchorAway(away)};
        });
    }
    return labels;
}

}  // namespace grip3d
