#include "overlay/PainterBackend.h"

#include "overlay/LabelImage.h"

#include <QPaintEngine>
#include <QPainter>

namespace grip3d {
namespace {

void paintShape(QPainter& painter, const Overlay::Path& path) {
    const auto stroke = [&](const QColor& color, double width) {
        QPen pen(color, width, Qt::SolidLine, Qt::FlatCap, Qt::SvgMiterJoin);
        pen.setMiterLimit(Stroke::miterLimit);
        painter.setPen(pen);
        if (path.points.size() > 3 && path.points.isClosed())
            painter.drawPolygon(path.points);
        else
            painter.drawPolyline(path.points);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    if (path.stroke.edge == Stroke::Edge::Shadowed)
        stroke(faded(Qt::black, 0.25 * std::pow(path.stroke.color.alphaF(), 2)), path.stroke.width + 2.2);
    stroke(path.stroke.color, path.stroke.width);
}

void paintShape(QPainter& painter, const Overlay::Fan& fan) {
    // Without antialiasing, neighbouring fans meet without a seam.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fan.color);
    painter.drawPolygon(fan.points, Qt::WindingFill);
}

void paintShapes(QPainter& painter, const Overlay& overlay) {
    for (const Overlay::Shape& shape : overlay.shapes())
        std::visit([&](const auto& each) { paintShape(painter, each); }, shape);
}

// Qt's OpenGL paint engine antialiases only with multisampling, which a host's surface may not have.
void paintShapesThroughImage(QPainter& painter, const Overlay& overlay, const LabelStyle& style) {
    QRectF covered;
    for (const Overlay::Shape& shape : overlay.shapes())
        covered |=
            std::visit([](const auto& each) { return each.points.boundingRect().adjusted(-8, -8, 8, 8); }, shape);
    const QRect area = (covered & QRectF(QPointF(), style.viewport)).toAlignedRect();
    if (area.isEmpty())
        return;
    QImage image(area.size() * style.pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(style.pixelRatio);
    image.fill(Qt::transparent);
    QPainter raster(&image);
    raster.translate(-area.topLeft());
    paintShapes(raster, overlay);
    raster.end();
    painter.drawImage(area.topLeft(), image);
}

}  // namespace

void paintOverlay(QPainter& painter, const Overlay& overlay, const QSizeF& viewport) {
    const LabelStyle style{painter.font(), painter.device()->devicePixelRatioF(), viewport};
    painter.save();
    if (painter.paintEngine()->type() == QPaintEngine::OpenGL2)
        paintShapesThroughImage(painter, overlay, style);
    else
        paintShapes(painter, overlay);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const QTransform view = painter.transform();
    for (const Label& label : overlay.labels()) {
        const QImage image = imageOf(label, style);
        const QRectF source = image.rect().marginsRemoved(labelBorder);
        const QSizeF size = source.size() / style.pixelRatio;
        painter.setTransform(placementOf(label, size, style) * view);
        painter.setOpacity(label.opacity);
        painter.drawImage(QRectF(QPointF(), size), image, source);
    }
    painter.restore();
}

}  // namespace grip3d
