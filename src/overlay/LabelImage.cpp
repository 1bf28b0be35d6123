#include "overlay/LabelImage.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QtMath>

namespace grip3d {
namespace {

constexpr QMarginsF boxPadding(10, 6, 10, 6);

QFont fontOf(const Label& label, QFont font) {
    if (label.buttonSize.isValid()) {
        const bool isSymbol = label.text.size() == 1 && !label.text.front().isLower();
        const int largest = isSymbol ? 21 : 14;
        font.setPixelSize(largest);
        // A translation may be longer than the button.
        const double fit =
            (label.buttonSize.width() - 8) / std::max(QFontMetricsF(font).horizontalAdvance(label.text), 1.0);
        font.setPixelSize(std::max(int(largest * std::min(fit, 1.0)), 6));
    } else if (!label.background.isValid()) {
        font.setPixelSize(Label::bareTextHeight);
        font.setWeight(QFont::DemiBold);
    }
    return font;
}

QSizeF sizeOfText(const QString& text, const QFont& font, int flags, double viewWidth) {
    const double room = std::clamp(viewWidth - 40, 100.0, maxLabelWidth - 40.0);
    const QFontMetricsF metrics(font);
    const auto sizeWithin = [&](double width) {
        return metrics.boundingRect(QRectF(0, 0, width, 0), flags, text).size();
    };
    if (const QSizeF size = sizeWithin(room); size.height() <= 1.5 * metrics.height())
        return size;
    // Balance the lines, so that the last is not a single word.
    const double unwrapped = metrics.horizontalAdvance(text) + 1;
    return sizeWithin(std::min(room, unwrapped / std::ceil(unwrapped / room) + 100));
}

}  // namespace

QImage imageOf(const Label& label, const LabelStyle& style) {
    const bool boxed = label.background.isValid();
    const bool isButton = label.buttonSize.isValid();
    const QMarginsF padding = boxed && !isButton ? boxPadding : QMarginsF(2, 2, 2, 2);
    const QFont font = fontOf(label, style.font);
    const int flags = Qt::AlignCenter | (boxed ? Qt::TextWordWrap : 0);
    const QRectF box(QPointF(), isButton
                                    ? QSizeF(label.buttonSize)
                                    : sizeOfText(label.text, font, flags, style.viewport.width()).grownBy(padding));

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
