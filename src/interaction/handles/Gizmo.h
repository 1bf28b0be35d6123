#pragma once

#include "interaction/input/Contexts.h"
#include "interaction/tools/Grip.h"
#include "overlay/Overlay.h"

namespace grip3d {

/// The handles of one kind, by the index of their axis. A plane is listed by the first of its two axes.
using AxisHandles = std::array<GizmoHandle, 3>;
constexpr AxisHandles moveArrows{GizmoHandle::TranslateX, GizmoHandle::TranslateY, GizmoHandle::TranslateZ};
constexpr AxisHandles movePlanes{GizmoHandle::TranslateXY, GizmoHandle::TranslateYZ, GizmoHandle::TranslateZX};
constexpr AxisHandles rotateRings{GizmoHandle::RotateX, GizmoHandle::RotateY, GizmoHandle::RotateZ};
constexpr AxisHandles scaleRods{GizmoHandle::ScaleX, GizmoHandle::ScaleY, GizmoHandle::ScaleZ};
constexpr AxisHandles scalePlanes{GizmoHandle::ScaleXY, GizmoHandle::ScaleYZ, GizmoHandle::ScaleZX};

/// Identifies a handle. For a box, it also has the side of each axis that the handle is on.
struct HandleId {
    GizmoHandle handle;
    std::array<int, 3> side{};
    qsizetype part = 0;  // of a value handle
    bool operator==(const HandleId&) const = default;
};

/// One handle in screen coordinates. Drawing and hit tests use the same shapes.
struct Handle {
    HandleId id;
    QColor color;
    double opacity = 1;
    double depth = 0;  // handles are drawn from back to front
    QPolygonF line{};
    double lineWidth = 3;
    QPolygonF bandEdge{};  // if any, the space between it and the line is a translucent band
    QPolygonF body{};
    double bodyOpacity = 1;
    /// Added to its distance from the pointer, so that a small handle is picked in front of a large one.
    double pickPenalty = 0;
};

/// The length of an arrow in logical pixels.
constexpr double arrowPixels(Device device) {
    return device == Device::Finger ? 150 : 100;
}

/// The length in the world of an arrow of `pixels` that stands on `point`.
inline double arrowLength(const Camera& camera, const Vec3& point, double pixels) {
    // In a tiny or very wide view, the handles would reach behind the eye.
    return std::min(pixels * pixelSizeAt(camera, point),
                    isPerspective(camera) ? 0.6 * camera.depthOf(point) : infinity);
}

/// The position, axes and size of the gizmo.
struct GizmoPose {
    /// Returns nothing if the tool has no handles, or there is nothing to edit.
    static std::optional<GizmoPose> of(const EditContext& context);

    Tool tool;
    Vec3 pivot;
    Space space, scaleSpace;
    Quat frame, scaleFrame;
    double pixels;                // the length of an arrow
    Bounds box;                   // from the pivot, along scaleFrame
    Vec3 viewDirection;           // planes and arcs are on the sides that face this, and stay there during a drag
    Vec3 stretch = Vec3::Ones();  // the lengthening of the scale handles during a drag
    std::optional<GizmoHandle> only = {};  // the one handle that drives a joint
    bool isMated = false;
};

/// Projects the gizmo through one camera. All kinds of handle use it for their layout.
struct GizmoView {
    GizmoView(const ViewContext& context, const GizmoPose& gizmoPose, const Limiter& limits);

    /// `offset` is in arrow lengths.
    QPointF at(const Vec3& offset) const { return screenPosition(camera, pose.pivot + offset * unit); }
    /// An axis fades as it points at the viewer, and a plane as it becomes edge-on.
    double axisOpacity(const Vec3& axis) const { return smoothStep(0.12, 0.28, axis.cross(viewDirection).norm()); }
    double planeOpacity(const Vec3& normal) const { return smoothStep(0.1, 0.26, std::abs(normal.dot(viewDirection))); }
    /// Returns the axis `index` modulo 3 of `frame`, or its opposite if that points towards the viewer.
    Vec3 nearSide(const Quat& frame, int index) const;
    /// A handle of the axis `index`, whose middle lies at `offset`.
    Handle axisHandle(const AxisHandles& kind, int index, const Vec3& offset) const;
    /// The point of the line from the pivot along `direction` that is nearest on screen to `pointer`.
    Vec3 nearestOnAxis(const Vec3& direction, QPointF pointer) const;

    const GizmoPose& pose;
    const Limiter& limiter;
    const Theme& theme;
    Camera camera;
    Vec3 viewDirection;
    double unit;    // an arrow's length in the world
    bool combined;  // whether the handles make room for each other and for those that scale
};

// Each kind of handle has one file, with its layout and its Grip.
void addMoveHandles(const GizmoView& view, std::vector<Handle>& handles);
void addRotateHandles(const GizmoView& view, std::vector<Handle>& handles);
void addScaleHandles(const GizmoView& view, std::vector<Handle>& handles);
void addBoxHandles(const GizmoView& view, std::vector<Handle>& handles);
Handle moveArrow(const GizmoView& view, int index);
Handle movePlane(const GizmoView& view, int index);
enum class RingExtent { NearSide, Whole };
Handle rotateRing(const GizmoView& view, int index, RingExtent extent);
Handle scaleRod(const GizmoView& view, int index);
/// The outline of a cube along the scale axes. `center` and `half` are in arrow lengths.
QPolygonF cubeAt(const GizmoView& view, const Vec3& center, double half);
/// The outline of the head of an arrow along the axis `index`, whose tip is `tip` arrow lengths from the pivot.
QPolygonF arrowHead(const GizmoView& view, int index, double tip);
constexpr double arrowHeadLength = 0.22;
Grip gripMoveHandle(const GizmoView& view, GizmoHandle handle, QPointF pointer);
Grip gripRotateHandle(const GizmoView& view, GizmoHandle handle);
Grip gripScaleHandle(const GizmoView& view, GizmoHandle handle, QPointF pointer);
Grip gripBoxHandle(const GizmoView& view, const HandleId& id);
/// Returns the point of the box that a handle is on or, with `sign` -1, the opposite point.
Vec3 boxPoint(const GizmoPose& pose, const HandleId& id, int sign = 1);
void drawBoxFrame(Overlay& overlay, const GizmoView& view);
/// The labels of the box's dimensions, by axis.
std::array<std::optional<Label>, 3> boxLabels(const ViewContext& context, const GizmoView& view);
/// The direction from the pivot in which a ring was grabbed.
Vec3 grabbedSpoke(const GizmoView& view, const Vec3& axis, QPointF pointer);
/// Draws the whole ring, and the sector that `angle` has swept from `spoke`.
void drawSweep(Overlay& overlay, const GizmoView& view, GizmoHandle handle, const Vec3& axis, const Vec3& spoke,
               double angle);

/// The place of `handle` in `handles`, if it has one.
inline std::optional<int> indexIn(const AxisHandles& handles, GizmoHandle handle) {
    const auto found = std::find(handles.begin(), handles.end(), handle);
    return found != handles.end() ? std::optional(int(found - handles.begin())) : std::nullopt;
}

std::vector<Handle> layOutHandles(const GizmoView& view);
/// Also removes the handles that have faded out.
void sortBackToFront(std::vector<Handle>& handles);
/// The nearest handle within `tolerance` pixels.
std::optional<HandleId> pickHandle(const std::vector<Handle>& handles, QPointF position, double tolerance);
/// Highlights `highlighted`, and fades the other handles to `othersOpacity`.
void drawHandles(Overlay& overlay, const std::vector<Handle>& handles, const Theme& theme,
                 const std::optional<HandleId>& highlighted, double othersOpacity);

}  // namespace grip3d
