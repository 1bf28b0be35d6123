#include "overlay/LabelImage.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QtMath>

namespace grip3d {
namespace {

constexpr QMarginsF boxPadding(10, 6, 10, 6);

}  // namespace

QImage imageOf(const Label& label, const LabelStyle& style) {
    const bool boxed = label.background.isValid();
    const QMarginsF padding = boxed ? boxPadding : QMarginsF(2, 2, 2, 2);
    QFont font = style.font;
    if (!boxed) {
        font.setPixelSize(Label::bareTextHeight);
        font.setWeight(QFont::DemiBold);
    }
    const int flags = Qt::AlignCenter | (boxed ? Qt::TextWordWrap : 0);
    const double room = std::clamp(style.viewport.width() - 40, 100.0, maxLabelWidth - 40.0);
    const QFontMetricsF metrics(font);
    const auto sizeWithin = [&](double width) {
        return metrics.boundingRect(QRectF(0, 0, width, 0), flags, label.text).size();
    };
    QSizeF text = sizeWithin(room);
    if (text.height() > 1.5 * metrics.height()) {
        // Balance the lines, so that the last is not a single word.
        const double unwrapped = metrics.horizontalAdvance(label.text) + 1;
        text = sizeWithin(std::min(room, unwrapped / std::ceil(unwrapped / room) + 100));
    }
    const QRectF box(QPointF(), text.grownBy(padding));

    QImage image(qCeil(box.width() * style.pixelRatio), qCeil(box.height() * style.pixelRatio),
                 QImage::Format_RGBA8888_Premultiplied);
    image.setDevicePixelRatio(style.pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    if (boxed) {
        painter.setPen(label.border.isValid() ? label.border : faded(label.color, 0.22));
        painter.setBrush(label.background);
        painter.drawRoundedRect(box.adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);
    }
    painter.setFont(font);
    painter.setPen(label.color);
    painter.drawText(box.marginsRemoved(padding).adjusted(-1, 0, 1, 0), flags, label.text);
    return image;
}

QRectF boxOf(const Label& label, const LabelStyle& style) {
    const QFontMetricsF metrics(style.font);
    const QSizeF size = QSizeF(metrics.horizontalAdvance(label.text), metrics.height()).grownBy(boxPadding);
    return placementOf(label, size, style).mapRect(QRectF(QPointF(), size));
}

QTransform placementOf(const Label& label, const QSizeF& size, const LabelStyle& style) {
    const QPointF anchor(label.anchor.x() * size.width(), label.anchor.y() * size.height());
    QPointF topLeft = label.position - anchor;
    if (label.background.isValid()) {
        // Keep it in view, and on whole pixels so that it is sharp.
        const QSizeF room = style.viewport - size;
        topLeft = {qMax(0.0, qMin(topLeft.x(), room.width())), qMax(0.0, qMin(topLeft.y(), room.height()))};
        topLeft = QPointF((topLeft * style.pixelRatio).toPoint()) / style.pixelRatio;
    }
    return QTransform::fromTranslate(-anchor.x(), -anchor.y()) * label.slant *
           QTransform::fromTranslate(topLeft.x() + anchor.x(), topLeft.y() + anchor.y());
}

}  // namespace grip3d
