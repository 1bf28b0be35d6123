#pragma once

#include "interaction/handles/Gizmo.h"
#include "interaction/handles/ValueCulling.h"

namespace grip3d {

/// One part of a value handle, placed in the world and seen through a view's camera.
class PartView {
public:
    /// `toWorld` is the matrix of the object that the handle follows.
    PartView(const ViewContext& context, ValueHandleData& handle, qsizetype index, const AffineMatrix& toWorld);
    Q_DISABLE_COPY_MOVE(PartView)
    ~PartView() = default;

    const Gauge& gauge() const { return m_gauge; }
    const GizmoView& gizmo() const { return m_view; }
    HandleShape shape() const { return m_part.shape; }
    bool isInFront() const { return grip3d::isInFront(m_view.camera, m_pose.pivot); }
    /// The circle of a part that rotates, from its present angle on.
    Ellipse ellipse() const;

    /// Appends what can be grabbed, with `id` as its HandleId::part.
    void addShapes(std::vector<Handle>& shapes, qsizetype id) const;
    /// Draws what cannot be grabbed.
    void drawGuides(Overlay& overlay) const;
    /// Returns a label beside the shape.
    Label labelled(const QString& text) const;

private:
    Handle dot(double radius) const;
    Handle arrow() const;
    void addKnob(std::vector<Handle>& shapes) const;
    void drawAngle(Overlay& overlay) const;
    /// The unit direction on screen in which a step along `direction` moves the foot.
    QPointF onScreenAlong(const Vec3& direction) const;

    HandlePart m_part;
    Gauge m_gauge;
    QColor m_color;
    Limiter m_noLimits;
    Vec3 m_up;
    GizmoPose m_pose;
    GizmoView m_view;
};

}  // namespace grip3d
