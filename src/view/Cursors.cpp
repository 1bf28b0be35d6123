#include "view/Cursors.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

namespace grip3d {
namespace {

// No platform has an eye. It is black with a white rim, like the system's own cursors.
QCursor eyeCursor(double pixelRatio) {
    constexpr int size = 28;
    QPixmap pixmap(QSize(size, size) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainterPath lids({-11, 0});
    lids.quadTo(0, -13, 11, 0);
    lids.quadTo(0, 13, -11, 0);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(size / 2.0, size / 2.0);
    painter.setBrush(Qt::white);
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(Qt::black, 1.6)}) {
        painter.setPen(pen);
        painter.drawPath(lids);
    }
    painter.setBrush(Qt::black);
    painter.drawEllipse(QPointF(), 3, 3);
    painter.end();
    return QCursor(pixmap);
}

}  // namespace

QCursor toQCursor(Cursor cursor) {
    switch (cursor) {
    case Cursor::Pan: return Qt::OpenHandCursor;
    case Cursor::Panning: return Qt::ClosedHandCursor;
    case Cursor::Orbit: return eyeCursor(qGuiApp->devicePixelRatio());
    case Cursor::Zoom: return Qt::SizeVerCursor;
    case Cursor::Pick: return Qt::CrossCursor;
    case Cursor::Text: return Qt::IBeamCursor;
    case Cursor::Arrow: break;
    }
    return Qt::ArrowCursor;
}

}  // namespace grip3d
