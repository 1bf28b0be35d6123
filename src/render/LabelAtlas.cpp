#include "render/LabelAtlas.h"

namespace grip3d {

void LabelAtlas::clear() {
    ++m_generation;
    m_areas.clear();
    m_next = {};
    m_shelfHeight = 0;
}

std::optional<QRect> LabelAtlas::areaOf(const Label& label) {
    const QString key = label.color.name(QColor::HexArgb) + label.background.name(QColor::HexArgb) +
                        (label.border.isValid() ? label.border.name(QColor::HexArgb) : QString()) + u' ' +
                        QString::number(label.buttonSize.width() * 1000 + label.buttonSize.height()) + u' ' +
                        label.text;
    if (const auto known = m_areas.constFind(key); known != m_areas.cend())
        return *known;
    const QImage image = imageOf(label, m_style);
    if (m_next.x() + image.width() > m_size.width())
        m_next = {0, m_next.y() + std::exchange(m_shelfHeight, 0)};
    const QRect area(m_next, image.size());
    if (!QRect(QPoint(), m_size).contains(area))
        return std::nullopt;
    m_texture.upload(area, image.constBits());
    m_next.rx() += area.width();
    m_shelfHeight = std::max(m_shelfHeight, area.height());
    return m_areas[key] = area.marginsRemoved(labelBorder);
}

void LabelAtlas::append(const std::vector<Label>& labels, const LabelStyle& style,
                        std::vector<OverlayVertex>& vertices) {
    if (std::exchange(m_style, style) != style)
        clear();
    const auto resize = [&](QSize size) {
        if (std::exchange(m_size, size) != size)
            m_texture.allocate(size, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR);
    };
    const auto addAll = [&] {
        return std::all_of(labels.begin(), labels.end(),
                           [this](const Label& label) { return areaOf(label).has_value(); });
    };
    if (m_areas.isEmpty())
        resize(QSize(maxLabelWidth, 384) * qCeil(style.pixelRatio));
    // A read-out changes with every move, so a full atlas is cleared. It grows if one frame's labels still do not fit.
    constexpr int maxSide = 4096;
    if (!addAll()) {
        for (clear(); !addAll() && m_size != m_size.expandedTo({maxSide, maxSide}); clear())
            resize((m_size * 2).boundedTo(m_size.expandedTo({maxSide, maxSide})));
    }
    for (const Label& label : labels) {
        const std::optional<QRect> area = areaOf(label);
        if (!area)
            continue;
        const QSizeF size = QSizeF(area->size()) / style.pixelRatio;
        const QTransform placement = placementOf(label, size, style);
        for (const QPoint corner :
             {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 0), QPoint(1, 1), QPoint(0, 1)}) {
            const QPointF at = placement.map(QPointF(corner.x() * size.width(), corner.y() * size.height()));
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
