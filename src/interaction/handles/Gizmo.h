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

/// Which handle: for a box, also the side of each axis that it sits on.
struct HandleId {
    GizmoHandle handle;
    std::array<int, 3> side{};
    bool operator==(const HandleId&) const = default;
};

/// One handle as the screen shows it. Picking measures the very shapes that are drawn.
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

/// The position, axes and size of the gizmo.
struct GizmoPose {
    /// Nothing where the tool has no handles, or there is nothing to edit.
    static std::optional<GizmoPose> of(const EditContext& context);

    Tool tool;
    Vec3 pivot;
    Space space, scaleSpace;
    Quat frame, scaleFrame;
    double pixels;  // the length of an arrow
    Bounds box;     // from the pivot, along scaleFrame
    Vec3 sight;     // handles between two axes sit on the sides that face this, and stay there during a drag
    Vec3 stretch = Vec3::Ones();  // of the scale handles, in a drag
};

/// The gizmo as one camera sees it. Every kind of handle is laid out through this.
struct GizmoView {
    GizmoView(const ViewContext& context, const GizmoPose& standing, const Limiter& limits);

    /// `offset` is in arrow lengths.
    QPointF at(const Vec3& offset) const { return screenPosition(camera, pose.pivot + offset * unit); }
    /// An axis fades as it turns end-on, and a plane as it turns edge-on.
    double axisOpacity(const Vec3& axis) const { return smoothStep(0.12, 0.28, axis.cross(sight).norm()); }
    double planeOpacity(const Vec3& normal) const { return smoothStep(0.1, 0.26, std::abs(normal.dot(sight))); }
    /// The axis `index` of `frame`, which may count past Z, or its opposite if that is nearer to the viewer.
    Vec3 nearSide(const Quat& frame, int index) const;
    /// A handle of the axis `index`, whose middle lies at `offset`.
    Handle axisHandle(const AxisHandles& kind, int index, const Vec3& offset) const;
    /// The point of the line from the pivot along `direction` that is nearest on screen to `pointer`.
    Vec3 nearestOnAxis(const Vec3& direction, QPointF pointer) const;

    const GizmoPose& pose;
    const Limiter& limiter;
    const Theme& theme;
    Camera camera;
    Vec3 sight;
    double unit;  // an arrow's length in the world
    bool combined;
};

// Each kind of handle has a file that lays it out and says what grabbing it means.
void addMoveHandles(const GizmoView& view, std::vector<Handle>& handles);
void addRotateHandles(const GizmoView& view, std::vector<Handle>& handles);
void addScaleHandles(const GizmoView& view, std::vector<Handle>& handles);
void addBoxHandles(const GizmoView& view, std::vector<Handle>& handles);
Grip gripMoveHandle(const GizmoView& view, GizmoHandle handle, QPointF pointer);
Grip gripRotateHandle(const GizmoView& view, GizmoHandle handle);
Grip gripScaleHandle(const GizmoView& view, GizmoHandle handle, QPointF pointer);
Grip gripBoxHandle(const GizmoView& view, const HandleId& id);
/// The point of the box that a handle sits on; with `sign` -1, the one opposite.
Vec3 boxPoint(const GizmoPose& pose, const HandleId& id, int sign = 1);
void drawBoxFrame(Overlay& overlay, const ViewContext& context, const GizmoView& view);
/// The direction from the pivot in which a ring was grabbed.
Vec3 grabbedSpoke(const GizmoView& view, const Vec3& axis, QPointF pointer);
/// The closed ring, and the sector from `spoke` that `angle` has swept.
void drawSweep(Overlay& overlay, const GizmoView& view, GizmoHandle handle, const Vec3& axis, const Vec3& spoke,
               double angle);

/// The place of `handle` in `handles`, if it has one.
inline std::optional<int> indexIn(const AxisHandles& handles, GizmoHandle handle) {
    const auto found = std::find(handles.begin(), handles.end(), handle);
    return found != handles.end() ? std::optional(int(found - handles.begin())) : std::nullopt;
}

std::vector<Handle> layOutHandles(const GizmoView& view);
/// The nearest handle within `tolerance` pixels.
std::optional<HandleId> pickHandle(const std::vector<Handle>& handles, QPointF position, double tolerance);
/// Highlights `lit`, and fades the other handles to `restOpacity`.
void drawHandles(Overlay& overlay, const std::vector<Handle>& handles, const Theme& theme,
                 const std::optional<HandleId>& lit, double restOpacity);

}  // namespace grip3d
