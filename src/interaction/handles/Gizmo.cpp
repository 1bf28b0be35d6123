#include "interaction/handles/Gizmo.h"

namespace grip3d {
namespace {

QPolygonF bandOf(const Handle& handle) {
    QPolygonF band = handle.line;
    std::reverse_copy(handle.bandEdge.begin(), handle.bandEdge.end(), std::back_inserter(band));
    return band;
}

double distanceTo(const Handle& handle, QPointF position) {
    // Inside a shape, the distance to its centre decides between overlapping handles.
    double distance = distanceToPath(position, handle.line) - handle.lineWidth / 2;
    if (!handle.body.isEmpty()) {
        const double outside = distanceToShape(position, handle.body);
        distance = std::min(distance,
                            outside > 0 ? outside : -2 + 1e-3 * length(position - handle.body.boundingRect().center()));
    }
    if (!handle.bandEdge.isEmpty())
        distance = std::min(distance, distanceToShape(position, bandOf(handle)));
    return distance;
}

}  // namespace

std::optional<GizmoPose> GizmoPose::of(const EditContext& context) {
    // A mated part shows all the freedom that it has left.
    const bool isMated = context.editable().freedom() && context.settings.tool != SelectTool;
    const Tool tool = isMated ? CombinedTool : context.settings.tool;
    if (tool == DirectTool || tool == SelectTool || context.engine.selection().isEmpty())
        return std::nullopt;
    const EditSelection& selection = context.engine.selection();
    const ManipulatorSettings& settings = context.engine.settings;
    const Camera camera = context.camera();
    const Space scaleSpace = selection.scaleSpace(settings.space);
    GizmoPose pose{tool,
                   tool == BoxTool ? selection.center() : selection.pivot(settings),
                   settings.space,
                   scaleSpace,
                   selection.frame(settings.space, settings, camera),
                   selection.frame(scaleSpace, settings, camera),
                   arrowPixels(context.device),
                   {},
                   {}};
    const std::array ownFrames{selection.frame(LocalSpace, settings, camera),
                               selection.frame(ParentSpace, settings, camera)};
    const Channels channels = tool == TranslateTool ? MoveChannel
                              : tool == RotateTool  ? RotateChannel
                                                    : MoveChannel | RotateChannel;
    if (const std::optional<PlacedJoint> joint = selection.joint(context.scene())) {
        const int index = dominantIndex(joint->joint().axis);
        pose.tool = joint->isHinge() ? RotateTool : TranslateTool;
        pose.only = (joint->isHinge() ? rotateRings : moveArrows)[index];
        pose.frame = Quat(rotationBetween(axisOf(ownFrames[0], index), joint->axis())) * ownFrames[0];
        pose.pivot =
            joint->isHinge() ? Vec3(context.scene().node(selection.roots().front()).world.translation()) : pose.pivot;
    } else if (const Quat fitting = selection.limiter().frameToFit(pose.frame, ownFrames, channels);
               fitting.coeffs() != pose.frame.coeffs()) {
        pose.frame = fitting;
        pose.space = LocalSpace;
    }
    pose.isMated = isMated;
    pose.viewDirection = viewDirectionTo(camera, pose.pivot);
    if (pose.tool == BoxTool)
        pose.box = selection.box(context.scene(), pose.scaleFrame);
    return pose;
}

GizmoView::GizmoView(const ViewContext& context, const GizmoPose& gizmoPose, const Limiter& limits)
    : pose(gizmoPose),
      limiter(limits),
      theme(context.theme()),
      camera(context.camera()),
      viewDirection(viewDirectionTo(camera, pose.pivot)),
      unit(arrowLength(camera, pose.pivot, pose.pixels)),
      combined(pose.tool == CombinedTool && !pose.isMated) {}

Vec3 GizmoView::nearSide(const Quat& frame, int index) const {
    const Vec3 axis = axisOf(frame, index % 3);
    return axis * (axis.dot(pose.viewDirection) > 0.02 ? -1 : 1);
}

Handle GizmoView::axisHandle(const AxisHandles& kind, int index, const Vec3& offset) const {
    return {{kind[index]}, theme.axes[index], 1, viewDirection.dot(offset)};
}

Vec3 GizmoView::nearestOnAxis(const Vec3& direction, QPointF pointer) const {
    return pose.pivot + direction * solveOnLine(camera, pose.pivot, direction, pointer - at(Vec3::Zero()), {});
}

std::vector<Handle> layOutHandles(const GizmoView& view) {
    std::vector<Handle> handles;
    const Tool tool = view.pose.tool;
    if (tool == BoxTool) {
        addBoxHandles(view, handles);
    } else if (isInFront(view.camera, view.pose.pivot)) {
        if (tool == RotateTool || tool == CombinedTool)
            addRotateHandles(view, handles);
        if (tool == ScaleTool || view.combined)
            addScaleHandles(view, handles);
        if (tool == TranslateTool || tool == CombinedTool)
            addMoveHandles(view, handles);
    }
    if (view.pose.only)
        std::erase_if(handles, [&](const Handle& handle) { return handle.id.handle != view.pose.only; });
    if (view.pose.isMated)
        std::erase_if(handles, [](const Handle& handle) {
            return handle.id.handle == GizmoHandle::TranslateView || handle.id.handle == GizmoHandle::RotateView;
        });
    sortBackToFront(handles);
    return handles;
}

void sortBackToFront(std::vector<Handle>& handles) {
    std::erase_if(handles, [](const Handle& handle) { return handle.opacity <= 0; });
    std::ranges::stable_sort(handles, std::greater(), &Handle::depth);
}

std::optional<HandleId> pickHandle(const std::vector<Handle>& handles, QPointF position, double tolerance) {
    std::optional<HandleId> nearest;
    double least = infinity;
    for (const Handle& handle : handles) {
        const double distance = distanceTo(handle, position);
        if (handle.opacity >= 0.4 && distance <= tolerance && distance + handle.pickPenalty <= least) {
            least = distance + handle.pickPenalty;
            nearest = handle.id;
        }
    }
    return nearest;
}

void drawHandles(Overlay& overlay, const std::vector<Handle>& handles, const Theme& theme,
                 const std::optional<HandleId>& highlighted, double othersOpacity) {
    const auto draw = [&](const Handle& handle, const QColor& color, double bodyOpacity, double extraWidth) {
        for (qsizetype i = 1; i < handle.bandEdge.size(); ++i)
            overlay.fan({handle.line[i - 1], handle.line[i], handle.bandEdge[i], handle.bandEdge[i - 1]},
                        faded(color, 0.3));
        overlay.path(handle.line, {color, handle.lineWidth + extraWidth});
        if (handle.id.handle != GizmoHandle::RotateFree)
            overlay.shape(handle.body, faded(color, bodyOpacity), {color, bodyOpacity < 1 ? 1.6 : 1});
        else if (handle.id == highlighted)
            overlay.shape(handle.body, faded(theme.neutralHandle, 0.18),
                          {faded(theme.neutralHandle, 0.5), 1, Stroke::Edge::Plain});
    };
    // The trackball lies under all other handles, and the pointer is on it most of the time.
    const bool fadesOthers = highlighted && highlighted->handle != GizmoHandle::RotateFree;
    for (const Handle& handle : handles) {
        if (handle.id != highlighted || !fadesOthers)
            draw(handle, faded(handle.color, handle.opacity * (fadesOthers ? othersOpacity : 1)), handle.bodyOpacity,
                 0);
    }
    for (const Handle& handle : handles) {
        if (handle.id == highlighted && fadesOthers)
            draw(handle, theme.highlight, std::max(handle.bodyOpacity, 0.6), 0.8);
    }
}

}  // namespace grip3d
