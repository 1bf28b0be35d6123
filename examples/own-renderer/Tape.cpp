#include "Tape.h"

bool Tape::pointer(const grip3d::PointerInput& input) {
    using Kind = grip3d::PointerInput::Kind;
    const auto hit = m_view.manipulator()->snapAt(input.position, grip3d::SnapToVertices | grip3d::SnapToFaces);
    if (!m_isPulled) {
        if (!hit || input.kind != Kind::Press || input.button != Qt::LeftButton)
            return false;
        m_span = {hit->point, hit->point};
    } else if (hit && m_span) {
        m_span->to = hit->point;
    }
    m_isPulled = input.buttons.testFlag(Qt::LeftButton);
    return true;
}

void Tape::cancel() {
    m_isPulled = false;
    m_span.reset();
    m_view.update();
}

void Tape::drawOverlay(grip3d::OverlayPainter& painter) {
    if (!m_span)
        return;
    const auto [from, to] = *m_span;
    painter.drawLine(from, to, Qt::red, 2);
    painter.drawMarker(from, grip3d::OverlayPainter::Marker::Dot, Qt::red);
    painter.drawMarker(to, grip3d::OverlayPainter::Marker::Dot, Qt::red);
    painter.drawLabel((from + to) / 2, QObject::tr("%L1 mm").arg((to - from).norm(), 0, 'f', 1));
}
