#include "render/LabelAtlas.h"

#include <QFontMetricsF>
#include <QPainter>

namespace grip3d {

void LabelAtlas::clear() {
    ++m_generation;
    m_areas.clear();
    m_next = {};
    m_shelfHeight = 0;
}

QImage LabelAtlas::painted(const Label& label) const {
    const bool boxed = label.background.isValid();
    const QMarginsF padding = boxed ? QMarginsF(10, 6, 10, 6) : QMarginsF(2, 2, 2, 2);
    QFont font = m_style.font;
    if (!boxed) {
        font.setPixelSize(Label::bareTextHeight);
        font.setWeight(QFont::DemiBold);
    }
    const int flags = Qt::AlignCenter | (boxed ? Qt::TextWordWrap : 0);
    const double room = std::clamp(m_style.viewport.width() - 40, 100.0, m_size.width() / m_style.pixelRatio - 40);
    const QFontMetricsF metrics(font);
    const auto sizeWithin = [&](double width) {
        return metrics.boundingRect(QRectF(0, 0, width, 0), flags, label.text).size();
    };
    QSizeF text = sizeWithin(room);
    if (text.height() > 1.5 * metrics.height()) {
        // Lines of like length, rather than a full one and a stray word.
        const double unwrapped = metrics.horizontalAdvance(label.text) + 1;
        text = sizeWithin(std::min(room, unwrapped / std::ceil(unwrapped / room) + 100));
    }
    const QRectF box(QPointF(), text.grownBy(padding));

    QImage image(qCeil(box.width() * m_style.pixelRatio), qCeil(box.height() * m_style.pixelRatio),
                 QImage::Format_RGBA8888_Premultiplied);
    image.setDevicePixelRatio(m_style.pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    if (boxed) {
        painter.setPen(faded(label.color, 0.22));
        painter.setBrush(label.background);
        painter.drawRoundedRect(box.adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);
    }
    painter.setFont(font);
    painter.setPen(label.color);
    painter.drawText(box.marginsRemoved(padding).adjusted(-1, 0, 1, 0), flags, label.text);
    return image;
}

std::optional<QRect> LabelAtlas::areaOf(const Label& label) {
    const QString key = label.color.name(QColor::HexArgb) + label.background.name(QColor::HexArgb) + label.text;
    if (const auto known = m_areas.constFind(key); known != m_areas.cend())
        return *known;
    const QImage image = painted(label);
    if (m_next.x() + image.width() > m_size.width())
        m_next = {0, m_next.y() + std::exchange(m_shelfHeight, 0)};
    const QRect area(m_next, image.size());
    if (!QRect(QPoint(), m_size).contains(area))
        return std::nullopt;
    m_texture.upload(area, image.constBits());
    m_next.rx() += area.width();
    m_shelfHeight = std::max(m_shelfHeight, area.height());
    // Its rim is clear, and is left out so that filtering never reaches a neighbour.
    return m_areas[key] = area.adjusted(1, 1, -1, -1);
}

void LabelAtlas::append(const std::vector<Label>& labels, const Style& style, std::vector<Overlay::Vertex>& vertices) {
    if (std::exchange(m_style, style) != style)
        clear();
    if (const QSize size = QSize(1024, 384) * qCeil(style.pixelRatio); std::exchange(m_size, size) != size)
        m_texture.allocate(size, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR);
    // A read-out changes with every move, so the atlas is simply started again when it is full.
    if (!std::all_of(labels.begin(), labels.end(), [this](const Label& label) { return areaOf(label).has_value(); }))
        clear();

    for (const Label& label : labels) {
        const std::optional<QRect> area = areaOf(label);
        if (!area)
            continue;
        const QSizeF size = QSizeF(area->size()) / style.pixelRatio;
        const QPointF anchor(label.anchor.x() * size.width(), label.anchor.y() * size.height());
        QPointF topLeft = label.position - anchor;
        if (label.background.isValid()) {
            // Kept in view, and on whole pixels so that it is sharp.
            const QSizeF room = style.viewport - size;
            topLeft = {qMax(0.0, qMin(topLeft.x(), room.width())), qMax(0.0, qMin(topLeft.y(), room.height()))};
            topLeft = QPointF((topLeft * style.pixelRatio).toPoint()) / style.pixelRatio;
        }
        for (const QPoint corner :
             {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 0), QPoint(1, 1), QPoint(0, 1)}) {
            const QPointF at = topLeft + anchor +
                               label.slant.map(QPointF(corner.x() * size.width(), corner.y() * size.height()) - anchor);
            vertices.push_back({float(at.x()),
                                float(at.y()),
                                float(area->x() + corner.x() * area->width()) / float(m_size.width()),
                                float(area->y() + corner.y() * area->height()) / float(m_size.height()),
                                -1,
                                {255, 255, 255, quint8(255 * label.opacity)}});
        }
    }
}

}  // namespace grip3d
