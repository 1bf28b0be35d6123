#include "Icons.h"

#include <QPainter>
#include <array>

namespace grip3d::designer {
namespace {

// The width and height of the icons, which is the size that Designer uses.
constexpr int iconSide = 22;
constexpr std::array<QRgb, 3> axisColors{0xe0413f, 0x4aa832, 0x2f7be0};

// Icons are painted in code, so that they need no image format plugin and are sharp at any device pixel ratio.
template <typename PaintAxis>
QIcon paintIcon(PaintAxis paintAxis) {
    QIcon icon;
    for (const int zoom : {1, 2, 4}) {
        QPixmap pixmap(iconSide * zoom, iconSide * zoom);
        pixmap.fill(Qt::transparent);
        for (int axis = 0; axis < 3; ++axis) {
            QPainter painter(&pixmap);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.scale(zoom, zoom);
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(axisColors[axis]));
            paintAxis(painter, axis);
        }
        icon.addPixmap(pixmap);
    }
    return icon;
}

}  // namespace

QIcon viewIcon() {
    return paintIcon([](QPainter& painter, int axis) {
        painter.translate(11, 13.5);
        painter.rotate(150 - 120 * axis);
        painter.drawRect(QRectF(0, -1, 8, 2));
        painter.drawPolygon(QPolygonF({{6.5, -3.2}, {12.5, 0}, {6.5, 3.2}}));
    });
}

QIcon panelIcon() {
    return paintIcon([](QPainter& painter, int axis) {
        painter.translate(1, 1 + 7 * axis);
        painter.drawRect(QRectF(0, 0, 5, 6));
        painter.setPen(Qt::gray);
        painter.setBrush(Qt::white);
        painter.drawRect(QRectF(6.5, 0.5, 13, 5));
    });
}

}  // namespace grip3d::designer
