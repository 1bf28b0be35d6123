#include "render/TiledImage.h"

#include "base/Misuse.h"

namespace grip3d {
namespace {

// The alpha channel of a frame holds the selection. But a pixel shows as much of its background as it differs between
// a black and a white one, whoever drew it.
void takeAlpha(QImage& onBlack, const QImage& onWhite) {
    for (int y = 0; y < onBlack.height(); ++y) {
        auto* const black = reinterpret_cast<QRgb*>(onBlack.scanLine(y));
        const auto* const white = reinterpret_cast<const QRgb*>(onWhite.constScanLine(y));
        for (int x = 0; x < onBlack.width(); ++x) {
            const int alpha = std::clamp(255 - qGreen(white[x]) + qGreen(black[x]), 0, 255);
            black[x] = qRgba(std::min(qRed(black[x]), alpha), std::min(qGreen(black[x]), alpha),
                             std::min(qBlue(black[x]), alpha), alpha);
        }
    }
}

}  // namespace

QImage renderInTiles(Frame frame, const Overlay& overlay, ImageBackground background) {
    const char* function = "ManipulatorWidget::renderImage";
    QOpenGLContext& context = *QOpenGLContext::currentContext();
    const int largest = integerOf(*context.extraFunctions(), GL_MAX_VIEWPORT_DIMS);
    if (!require(frame.pixels.width() <= largest && frame.pixels.height() <= largest, function,
                 "the longest side that this GPU can draw is", largest))
        return {};
    QImage image(frame.pixels,
                 background == TransparentBackground ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (!require(!image.isNull(), function, "there is not enough memory for", frame.pixels))
        return {};

    const QSize tileSize = frame.pixels.boundedTo({2048, 2048});
    const QOpenGLFramebufferObject target(tileSize);
    Renderer renderer(context, MeshData::Patience::Waits);
    SlotSet unchanged;
    frame.framebuffer = target.handle();
    const auto draw = [&](const std::optional<QColor>& color = {}) {
        if (color)
            frame.theme.backgroundTop = frame.theme.backgroundBottom = *color;
        renderer.draw(frame, unchanged, overlay);
        return target.toImage().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    };
    for (int y = 0; y < image.height(); y += tileSize.height()) {
        for (int x = 0; x < image.width(); x += tileSize.width()) {
            // The last tile of a row or column overlaps the one before, so that all have the same size.
            const QPoint corner(std::min(x, image.width() - tileSize.width()),
                                std::min(y, image.height() - tileSize.height()));
            frame.tile = {QPoint(corner.x(), image.height() - corner.y() - tileSize.height()), tileSize};
            QImage tile = background == TransparentBackground ? draw(Qt::black) : draw();
            if (background == TransparentBackground)
                takeAlpha(tile, draw(Qt::white));
            for (int line = 0; line < tile.height(); ++line)
                std::copy_n(tile.constScanLine(line), tile.width() * sizeof(QRgb),
                            image.scanLine(corner.y() + line) + corner.x() * sizeof(QRgb));
        }
    }
    return image;
}

}  // namespace grip3d
