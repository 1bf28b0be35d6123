#include "interaction/tools/EditFeedback.h"

#include "interaction/tools/Guides.h"
#include "interaction/values/Readout.h"

#include <grip3d/OverlayPainter.h>

namespace grip3d {

void drawEditFeedback(Overlay& overlay, const EditContext& context) {
    const Session& session = *context.engine.session();
    const Camera camera = context.camera();
    OverlayPainter painter(overlay, camera, context.theme());
    if (const std::optional<Mate>& mate = session.mating.current) {
        const Vec3 half = mate->fixed.direction * (mate->size + mate->fixed.length / 2);
        if (!mate->isFlush())
            painter.drawLine(mate->fixed.point - half, mate->fixed.point + half, context.theme().highlight, 1.2,
                             OverlayPainter::LineStyle::Dashed);
        drawHint(overlay, context,
                 context.device == Device::Finger
                     ? Manipulator::tr("Tap with another finger to flip")
                     : describeKeys(context, {{{Command::FlipMate}, Manipulator::tr("flip")},
                                              {{}, Manipulator::tr("Drag away to let go")}}));
    }
    // The labels of a mate and of its gap would lie on each other.
    if (session.snap && !(session.mating.current && session.gap))
        drawSnapMarker(overlay, context, *session.snap);
    for (const Contact& contact : session.contacts)
        painter.drawMarker(contact.point, OverlayPainter::Marker::Dot, context.theme().highlight);
    if (const std::optional<Gap>& gap = session.gap)
        drawDimension(overlay, context, gap->from, gap->to,
                      Manipulator::tr("Gap %1").arg(describeLength(context, gap->distance, gap->to)));
}

void drawDimension(Overlay& overlay, const ViewContext& context, const Vec3& from, const Vec3& to,
                   const QString& text) {
    const Camera camera = context.camera();
    std::optional<QLineF> line = visiblePart(camera, from, to);
    if (!line)
        return;
    const Stroke stroke{context.theme().highlight, 1.8};
    QPointF side = length(line->p2() - line->p1()) > 1 ? sideOf(line->p1(), line->p2()) : QPointF(0, -1);
    side *= side.y() > 0 ? -1 : 1;
    overlay.line(line->p1(), line->p2(), stroke);
    for (const QPointF end : {line->p1(), line->p2()})
        overlay.line(end - side * 6, end + side * 6, stroke);
    overlay.label({text, context.theme().text, context.theme().panel, line->center() + side * 9, anchorAway(side)});
}

}  // namespace grip3d
