#include "widget/Cursors.h"

#include <QPainter>
#include <QPainterPath>
#include <QWidget>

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

void showCursor(QWidget& widget, Cursor cursor) {
    switch (cursor) {
    case Cursor::Arrow: return widget.unsetCursor();
    case Cursor::Pan: return widget.setCursor(Qt::OpenHandCursor);
    case Cursor::Panning: return widget.setCursor(Qt::ClosedHandCursor);
    case Cursor::Orbit: return widget.setCursor(eyeCursor(widget.devicePixelRatioF()));
    case Cursor::Zoom: return widget.setCursor(Qt::SizeVerCursor);
    case Cursor::Pick: return widget.setCursor(Qt::CrossCursor);
    }
}

}  // namespace grip3d
