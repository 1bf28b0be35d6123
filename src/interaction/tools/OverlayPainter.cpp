#include <grip3d/OverlayPainter.h>

#include "interaction/tools/Guides.h"

namespace grip3d {
namespace {

QPolygonF regularPolygon(QPointF center, double radius, int corners, double firstAngle) {
    return QTransform::fromTranslate(center.x(), center.y()).rotate(firstAngle).map(circleAround({}, radius, corners));
}

// Nothing if the point is further than `margin` outside the view.
std::optional<QPointF> positionInView(const Camera& camera, const Vec3& point, double margin) {
    if (!point.allFinite() || !isInFront(camera, point))
        return std::nullopt;
    const QPointF position = screenPosition(camera, point);
    const QRectF view = QRectF(QPointF(), camera.viewport()).adjusted(-margin, -margin, margin, margin);
    return view.contains(position) ? std::optional(position) : std::nullopt;
}

}  // namespace

void OverlayPainter::drawLine(const Vec3& from, const Vec3& to, const QColor& color, double width, LineStyle style) {
    const bool isUsable = from.allFinite() && to.allFinite() && isPositive(width);
    const std::optional<QLineF> line = isUsable ? visiblePart(m_camera, from, to) : std::nullopt;
    if (line && style == LineStyle::Dashed)
        m_overlay.dashedLine(line->p1(), line->p2(), {color, width});
    else if (line)
        m_overlay.line(line->p1(), line->p2(), {color, width});
}

void OverlayPainter::drawMarker(const Vec3& point, Marker shape, const QColor& color) {
    const std::optional<QPointF> position = positionInView(m_camera, point, 12);
    if (!position)
        return;
    const QPointF at = *position;
    const Stroke stroke{color, 2};
    switch (shape) {
    case Marker::Dot: return m_overlay.shape(circleAround(at, 3.5), color, {color, 1});
    case Marker::Circle: return m_overlay.path(circleAround(at, 8), stroke);
    case Marker::Square: return m_overlay.path(regularPolygon(at, 10, 4, 45), stroke);
    case Marker::Diamond: return m_overlay.path(regularPolygon(at, 9, 4, 0), stroke);
    case Marker::Triangle: return m_overlay.path(regularPolygon(at, 10, 3, -90), stroke);
    case Marker::Hexagon: return m_overlay.path(regularPolygon(at, 9, 6, 0), stroke);
    case Marker::Cross:
        m_overlay.line(at - QPointF(9, 0), at + QPointF(9, 0), stroke);
        m_overlay.line(at - QPointF(0, 9), at + QPointF(0, 9), stroke);
    }
}

void OverlayPainter::drawLabel(const Vec3& point, const QString& text) {
    if (const std::optional<QPointF> position = positionInView(m_camera, point, 0); position && !text.isEmpty())
        m_overlay.label({text, m_theme.text, m_theme.panel, *position - QPointF(0, 10), {0.5, 1}});
}

}  // namespace grip3d
