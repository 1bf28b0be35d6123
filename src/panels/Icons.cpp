#include <grip3d/Icons.h>

#include "panels/IconShapes.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace grip3d {
namespace {

class PaletteIconEngine : public QIconEngine {
public:
    PaletteIconEngine(Icon subject, const QColor& accent) : m_subject(subject), m_accent(accent) {}

    QIconEngine* clone() const override { return new PaletteIconEngine(m_subject, m_accent); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        const QPalette palette = QGuiApplication::palette();
        const QColor ink = palette.color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                         mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        const QColor accent = mode == QIcon::Disabled || mode == QIcon::Selected ? ink : accentFor(palette);
        QColor wash = accent;
        wash.setAlphaF(m_accent.isValid() && accent == m_accent ? 0.9F : 0.25F);
        QColor line = ink;
        line.setAlphaF(ink.alphaF() * 0.8F);
        const auto pen = [](const QColor& color) {
            return QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        };

        const double scale = std::min(rect.width(), rect.height()) / iconGridSize;
        const IconLayers layers = layersOf(m_subject);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(rect).center());
        painter->scale(scale, scale);
        // The quarter puts one side of each upright line on a pixel's edge, and both sides at twice the size.
        painter->translate(0.25 - iconGridSize / 2, 0.25 - iconGridSize / 2);
        painter->fillPath(layers.wash, wash);
        painter->strokePath(layers.lines, pen(line));
        painter->strokePath(layers.accentLines, pen(accent));
        painter->fillPath(layers.accentAreas, accent);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty())
            return {};
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    // A highlight is chosen to lie behind text, and may be too near the window's colour to draw thin lines with.
    QColor accentFor(const QPalette& palette) const {
        if (m_accent.isValid())
            return m_accent;
        const QColor highlight = palette.color(QPalette::Active, QPalette::Highlight).toHsl();
        const bool isDark = palette.color(QPalette::Window).lightness() < 128;
        return QColor::fromHsl(highlight.hslHue(), highlight.hslSaturation(),
                               isDark ? std::max(highlight.lightness(), 160) : std::min(highlight.lightness(), 125));
    }

    Icon m_subject;
    QColor m_accent;
};

}  // namespace

QIcon icon(Icon subject, const QColor& accent) {
    return QIcon(new PaletteIconEngine(subject, accent));
}

}  // namespace grip3d
