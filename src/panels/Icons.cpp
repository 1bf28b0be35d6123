#include <grip3d/Icons.h>

#include "panels/IconFiles.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace grip3d {
namespace {

// SVG keeps a colour's alpha in an attribute of its own.
void replaceColor(QByteArray& svg, const QByteArray& attribute, const QByteArray& placeholder, const QColor& color) {
    svg.replace(attribute + "=\"" + placeholder + '"', attribute + "=\"" + color.name().toLatin1() + "\" " + attribute +
                                                           "-opacity=\"" + QByteArray::number(color.alphaF()) + '"');
}

class PaletteIconEngine : public QIconEngine {
public:
    PaletteIconEngine(Icon subject, const QColor& accent) : m_subject(subject), m_accent(accent) {}

    QIconEngine* clone() const override { return new PaletteIconEngine(m_subject, m_accent); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        const QPalette palette = QGuiApplication::palette();
        const QColor text = palette.color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                          mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        const QColor accent = mode == QIcon::Disabled || mode == QIcon::Selected ? text : accentFor(palette);
        QColor tint = accent;
        tint.setAlphaF(m_accent.isValid() && accent == m_accent ? 0.9F : 0.25F);
        QColor line = text;
        line.setAlphaF(text.alphaF() * 0.8F);

        QByteArray svg = iconSvg(m_subject);
        replaceColor(svg, "stroke", "black", line);
        replaceColor(svg, "stroke", "blue", accent);
        replaceColor(svg, "fill", "blue", accent);
        replaceColor(svg, "fill", "lightblue", tint);

        const double scale = std::min(rect.width(), rect.height()) / iconGridSize;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(rect).center());
        painter->scale(scale, scale);
        // The extra 0.25 aligns one side of each 1.5 wide line with the pixel grid, and both sides at twice the size.
        painter->translate(0.25 - iconGridSize / 2, 0.25 - iconGridSize / 2);
        QSvgRenderer(svg).render(painter, QRectF(0, 0, iconGridSize, iconGridSize));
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
    // The highlight colour is meant as a text background, and may have too little contrast for thin lines.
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
