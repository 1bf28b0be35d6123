#include "interaction/tools/Guides.h"

#include "interaction/values/Readout.h"

#include <grip3d/OverlayPainter.h>

namespace grip3d {
namespace {

// Clips the line through `point`, between two distances along `direction`, to slightly more than the viewport.
std::optional<QLineF> clippedLine(const Camera& camera, const Vec3& point, const Vec3& direction, double low,
                                  double high) {
    const Quat toView = camera.orientation().conjugate();
    for (const ClipPlane& side : frustumSides(camera, viewRect(camera, 8))) {
        const double room = side.heightOf(toView * (point - camera.eye()));
        const double rate = side.normal.dot(toView * direction);
        if (rate > 0)
            low = std::max(low, -room / rate);
        else if (rate < 0)
            high = std::min(high, -room / rate);
        else if (room < 0)
            return std::nullopt;
    }
    const Vec3 from = point + direction * low;
    const Vec3 to = point + direction * high;
    if (!(low < high) || !isInFront(camera, from) || !isInFront(camera, to))
        return std::nullopt;
    return QLineF(screenPosition(camera, from), screenPosition(camera, to));
}

void drawLine(Overlay& overlay, const std::optional<QLineF>& line, const Stroke& stroke) {
    if (line)
        overlay.line(line->p1(), line->p2(), stroke);
}

OverlayPainter::Marker markerOf(Snap::Kind kind) {
    using enum OverlayPainter::Marker;
    switch (kind) {
    case Snap::Kind::Vertex: return Square;
    case Snap::Kind::Coaxial:
    case Snap::Kind::Center: return Circle;
    case Snap::Kind::Midpoint: return Triangle;
    case Snap::Kind::Edge: return Diamond;
    case Snap::Kind::Flush:
    case Snap::Kind::Face: return Hexagon;
    case Snap::Kind::Grid: break;
    }
    return Cross;
}

}  // namespace

std::optional<QLineF> visiblePart(const Camera& camera, const Vec3& from, const Vec3& to) {
    return clippedLine(camera, from, to - from, 0, 1);
}

void drawConstraint(Overlay& overlay, const EditContext& context, const Grip& grip) {
    const Camera camera = context.camera();
    const Session& session = *context.engine.session();
    const Vec3 start = grip.channel == MoveChannel ? session.base : session.edit.pivot;
    const Vec3 now = start + session.displacement.motion().translation;
    const double reach = 1e4 * (camera.distance() + (now - camera.eye()).norm());
    if (grip.axes != AllAxes && !grip.size) {
        for (const int index : grip.axisIndices())
            drawLine(overlay, clippedLine(camera, now, axisOf(grip.frame, index), -reach, reach),
                     {faded(grip.gauge ? context.theme().text : context.theme().axes[index], 0.85), 1.4,
                      Stroke::Edge::Plain});
    }
    if (grip.channel != MoveChannel)
        return;
    const QColor& neutral = context.theme().neutralHandle;
    drawLine(overlay, visiblePart(camera, start, now), {neutral, 1.4});
    if (isInFront(camera, start))
        overlay.shape(circleAround(screenPosition(camera, start), 4), faded(neutral, 0.4), {neutral, 1.4});
}

void drawLever(Overlay& overlay, const ViewContext& context, const Vec3& pivot, QPointF pointer) {
    overlay.dashedLine(pivotOnScreen(context.camera(), pivot), pointer, {context.theme().neutralHandle, 1.4});
    drawPivotMark(overlay, context, pivot);
}

void drawSnapMarker(Overlay& overlay, const ViewContext& context, const Snap& snap) {
    const Camera camera = context.camera();
    if (!isInFront(camera, snap.point))
        return;
    const QPointF at = screenPosition(camera, snap.point);
    OverlayPainter(overlay, camera, context.theme())
        .drawMarker(snap.point, markerOf(snap.kind), context.theme().highlight);
    overlay.label(
        {describeSnap(snap.kind), context.theme().text, context.theme().panel, at + QPointF(-12, -12), {1, 1}});
}

void drawPivotMark(Overlay& overlay, const ViewContext& context, const Vec3& pivot) {
    if (!isInFront(context.camera(), pivot))
        return;
    const QPointF at = screenPosition(context.camera(), pivot);
    const Theme& theme = context.theme();
    overlay.path(circleAround(at, 7), {theme.neutralHandle, 1.5});
    overlay.shape(circleAround(at, 2), theme.selection, {theme.selection, 1});
}

Label readoutLabel(const ViewContext& context, const QString& text, QPointF pointer, const QColor& color) {
    Label label{text, color, context.theme().panel, pointer + QPointF(18, 20), {0, 0}};
    if (context.device != Device::Mouse) {
        // A hand covers what is below its finger. At the top edge, the label goes to the side with more room.
        const double side = pointer.y() > 110 ? 0 : pointer.x() > viewCenter(context.camera()).x() ? -1 : 1;
        label.position = pointer + QPointF(side * 80, -72);
        label.anchor = {0.5 - side / 2, 1};
    }
    return label;
}

void drawReadout(Overlay& overlay, const ViewContext& context, const QString& text, QPointF pointer,
                 const QColor& color) {
    if (!text.isEmpty())
        overlay.label(readoutLabel(context, text, pointer, color));
}

void drawHint(Overlay& overlay, const ViewContext& context, const QString& text) {
    const QSizeF viewport = context.camera().viewport();
    overlay.label({text,
                   faded(context.theme().text, 0.85),
                   context.theme().panel,
                   {viewport.width() / 2, viewport.height() - 8},
                   {0.5, 1}});
}

}  // namespace grip3d
