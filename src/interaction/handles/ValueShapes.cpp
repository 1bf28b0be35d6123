#include "interaction/handles/ValueShapes.h"

#include "interaction/tools/Guides.h"

namespace grip3d {
namespace {

// In arrow lengths of the gizmo.
constexpr double arrowTip = 0.66;
constexpr double plateHalfSide = 0.5;

// With several of the gizmo's channels, the shapes take the places that they have in CombinedTool.
Tool layoutOf(const QList<HandlePart>& parts) {
    const auto has = [&](HandleShape shape) { return std::ranges::contains(parts, shape, &HandlePart::shape) ? 1 : 0; };
    return has(HandleShape::AxisArrow) + has(HandleShape::AxisArc) + has(HandleShape::AxisRod) > 1 ? CombinedTool
                                                                                                   : TranslateTool;
}

QColor colorOf(ValueHandleData& handle, const HandlePart& part, const Theme& theme) {
    if (handle.color.isValid())
        return handle.color;
    if (part.colorOf)
        return theme.axes[std::countr_zero(quint32(*part.colorOf) | ZAxis)];
    // Blue stands out on a selected face. Among the three axes it would be taken for Z.
    const bool isCenter = std::ranges::contains(handle.parts(), HandleShape::AxisArrow, &HandlePart::shape);
    return isCenter ? theme.neutralHandle : theme.axes[2];
}

GizmoPose poseOf(const ViewContext& context, Tool layout, const Vec3& foot, const Quat& frame) {
    return {layout,
            foot,
            WorldSpace,
            WorldSpace,
            frame,
            frame,
            arrowPixels(context.device),
            {},
            viewDirectionTo(context.camera(), foot)};
}

}  // namespace

PartView::PartView(const ViewContext& context, ValueHandleData& handle, qsizetype index, const AffineMatrix& toWorld)
    : m_part(handle.parts()[index]),
      m_gauge(m_part.tracker, toWorld, handle.label, m_part.names),
      m_color(colorOf(handle, m_part, context.theme())),
      m_up(Vec3::Unit(upIndex(context.upAxis()))),
      m_pose(poseOf(context, layoutOf(handle.parts()), toWorld * footOf(m_part), m_gauge.frame())),
      m_view(context, m_pose, m_noLimits) {}

Ellipse PartView::ellipse() const {
    return Ellipse{m_gauge.origin(), m_gauge.first(), m_gauge.second()}.from(radians(m_part.tracker.coordinates.x()));
}

QPointF PartView::onScreenAlong(const Vec3& direction) const {
    const QPointF step = m_view.at(direction.normalized() * 0.01) - m_view.at(Vec3::Zero());
    return length(step) > 1e-3 ? step / length(step) : QPointF(0, -1);
}

Handle PartView::dot(double radius) const {
    Handle handle{{GizmoHandle::TranslateView}, m_color, 1, -infinity};
    handle.body = circleAround(m_view.at(Vec3::Zero()), radius * m_pose.pixels);
    handle.pickPenalty = -1;
    return handle;
}

Handle PartView::arrow() const {
    const Vec3 axis = axisOf(m_pose.frame, 0);
    Handle handle{{GizmoHandle::TranslateX}, m_color, m_view.axisOpacity(axis)};
    handle.line = {m_view.at(Vec3::Zero()), m_view.at(axis * (arrowTip - arrowHeadLength))};
    handle.body = arrowHead(m_view, 0, arrowTip);
    return handle;
}

void PartView::addKnob(std::vector<Handle>& shapes) const {
    const QPointF at = m_view.at(Vec3::Zero());
    const Vec3 direction = m_gauge.channel() == RotateChannel ? ellipse().tangentAt(0) : axisOf(m_pose.frame, 0);
    for (const double sense : {-1.0, 1.0}) {
        const QPointF along = onScreenAlong(direction) * sense * m_pose.pixels;
        const QPointF across(-along.y(), along.x());
        Handle& head = shapes.emplace_back(
            Handle{{GizmoHandle::TranslateView}, m_color, m_view.axisOpacity(direction.normalized())});
        head.body = {at + along * 0.22, at + along * 0.11 + across * 0.055, at + along * 0.11 - across * 0.055};
    }
    shapes.push_back(dot(0.06));
}

void PartView::addShapes(std::vector<Handle>& shapes, qsizetype id) const {
    const size_t first = shapes.size();
    switch (isInFront() ? shape() : HandleShape::None) {
    case HandleShape::None: break;
    case HandleShape::Dot: shapes.push_back(dot(0.06)); break;
    case HandleShape::Cube: shapes.emplace_back(dot(0)).body = cubeAt(m_view, Vec3::Zero(), 0.06); break;
    case HandleShape::Arrow:
    case HandleShape::Plate: shapes.insert(shapes.end(), {arrow(), dot(0.04)}); break;
    case HandleShape::Knob: addKnob(shapes); break;
    case HandleShape::Ring: shapes.push_back(rotateRing(m_view, 0, RingExtent::Whole)); break;
    case HandleShape::AxisArrow: shapes.push_back(moveArrow(m_view, 0)); break;
    case HandleShape::AxisPlane: shapes.push_back(movePlane(m_view, 0)); break;
    case HandleShape::AxisArc: shapes.push_back(rotateRing(m_view, 0, RingExtent::NearSide)); break;
    case HandleShape::AxisRod: shapes.push_back(scaleRod(m_view, 0)); break;
    }
    for (Handle& each : std::span(shapes).subspan(first)) {
        each.id = {GizmoHandle::TranslateView, {}, id};
        each.color = m_color;
    }
}

void PartView::drawAngle(Overlay& overlay) const {
    const Ellipse circle{m_gauge.origin(), m_gauge.first(), m_gauge.second()};
    const double angle = std::fmod(radians(m_part.tracker.coordinates.x()), 2 * pi);
    const int steps = std::max(1, int(std::ceil(std::abs(angle) / radians(5))));
    QPolygonF sector{pivotOnScreen(m_view.camera, circle.center)};
    const QRectF room = viewRect(m_view.camera, 4000);
    for (int i = 0; i <= steps; ++i) {
        const Vec3 point = circle.pointAt(angle * i / steps);
        if (!grip3d::isInFront(m_view.camera, point) || !grip3d::isInFront(m_view.camera, circle.center) ||
            !room.contains(screenPosition(m_view.camera, point)))
            return;
        sector.append(screenPosition(m_view.camera, point));
    }
    overlay.fan(sector, faded(m_color, 0.14));
    overlay.path(sector << sector.first(), {faded(m_color, 0.9), 1.3});
}

void PartView::drawGuides(Overlay& overlay) const {
    if (!isInFront())
        return;
    if (shape() == HandleShape::Arrow && m_part.tracker.kind == HandleTracker::Kind::Line) {
        if (const std::optional<QLineF> line = visiblePart(m_view.camera, m_gauge.origin(), m_gauge.held()))
            overlay.dashedLine(line->p1(), line->p2(), {faded(m_color, 0.9), 1.3});
    } else if (shape() == HandleShape::Knob && m_gauge.channel() == RotateChannel) {
        drawAngle(overlay);
    } else if (shape() == HandleShape::AxisArrow && m_pose.tool == CombinedTool) {
        const Handle outer = moveArrow(m_view, 0);
        overlay.line(m_view.at(Vec3::Zero()), outer.line.first(),
                     {faded(m_color, 0.8 * outer.opacity), 1.3, Stroke::Edge::Plain});
    } else if (shape() == HandleShape::Plate) {
        // One side stays level, so that the square does not spin as the plane tilts.
        const Quat frame = frameAlong(axisOf(m_pose.frame, 0), m_up);
        QPolygonF square;
        for (const auto& [y, z] : {std::pair(-1, -1), std::pair(1, -1), std::pair(1, 1), std::pair(-1, 1)})
            square.append(m_view.at(frame * Vec3(0, y, z) * plateHalfSide));
        overlay.shape(square, faded(m_color, 0.2), {m_color, 1.3});
    }
}

Label PartView::labelled(const QString& text) const {
    QPointF position = m_view.at(Vec3::Zero());
    QPointF away(std::sqrt(0.5), -std::sqrt(0.5));
    double gap = 0.14 * m_pose.pixels;
    if (shape() == HandleShape::Arrow || shape() == HandleShape::Plate) {
        position = m_view.at(axisOf(m_pose.frame, 0) * arrowTip);
        away = onScreenAlong(axisOf(m_pose.frame, 0));
        gap = 0.08 * m_pose.pixels;
    } else if (shape() == HandleShape::Knob && m_gauge.channel() == RotateChannel) {
        away = onScreenAlong(ellipse().first);
        gap = 0.2 * m_pose.pixels;
    } else if (m_pose.tool == CombinedTool || reachOf(shape()) > 1) {
        away = {0, 1};
        gap = m_pose.pixels;
    }
    // Without room beyond the shape, the label would be pushed back onto it.
    if (!viewRect(m_view.camera, 0).contains(position + away * gap + QPointF(140 * away.x(), 30 * away.y())))
        away = std::abs(away.x()) > std::abs(away.y()) ? QPointF(0, -1) : QPointF(1, 0);
    return {text, m_view.theme.text, m_view.theme.panel, position + away * gap, anchorAway(away)};
}

}  // namespace grip3d
