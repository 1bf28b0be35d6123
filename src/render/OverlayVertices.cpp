#include "render/OverlayVertices.h"

namespace grip3d {
namespace {

OverlayVertex vertexAt(QPointF point, double across, double halfWidth, double shadow, QRgb color) {
    // Round as a rasterizer does, so that a line which only slides along itself keeps its vertices and is not redrawn.
    const auto rounded = [](double pixels) { return float(std::nearbyint(pixels * 256) / 256); };
    return {
        rounded(point.x()), rounded(point.y()),
        float(across),      float(halfWidth),
        float(shadow),      {quint8(qRed(color)), quint8(qGreen(color)), quint8(qBlue(color)), quint8(qAlpha(color))}};
}

void append(std::vector<OverlayVertex>& vertices, const Overlay::Path& path) {
    const QPolygonF& points = path.points;
    const Stroke& stroke = path.stroke;
    const qsizetype last = points.size() - 1;
    const double halfWidth = stroke.width / 2;
    const double shadow = stroke.edge == Stroke::Edge::Shadowed ? 1 : 0;
    const double extent = halfWidth + 0.6 + shadow;
    const QRgb color = stroke.color.rgba();
    const bool closed = last > 2 && points.isClosed();
    std::optional<std::array<OverlayVertex, 2>> previous;
    const auto extendTo = [&](QPointF point, QPointF side) {
        const std::array current{vertexAt(point + side * extent, extent, halfWidth, shadow, color),
                                 vertexAt(point - side * extent, -extent, halfWidth, shadow, color)};
        if (const auto before = std::exchange(previous, current))
            vertices.insert(vertices.end(),
                            {before->front(), before->back(), current[0], before->back(), current[1], current[0]});
    };
    for (qsizetype i = 0; i <= last; ++i) {
        const qsizetype in = i > 0 ? i - 1 : closed ? last - 1 : 0;
        const qsizetype out = i < last ? i : closed ? 0 : last - 1;
        const QPointF sideIn = sideOf(points[in], points[in + 1]);
        const QPointF sideOut = sideOf(points[out], points[out + 1]);
        if (const QPointF sum = sideIn + sideOut; length(sum) * Stroke::miterLimit >= 2) {
            extendTo(points[i], sum * (2 / dot(sum, sum)));
            continue;
        }
        if (i > 0)
            extendTo(points[i], sideIn);
        extendTo(points[i], sideOut);
    }
}

void append(std::vector<OverlayVertex>& vertices, const Overlay::Fan& fan) {
    const auto& [points, color] = fan;
    const QRgb rgba = color.rgba();
    for (qsizetype i = 2; i < points.size(); ++i) {
        for (const QPointF& point : {points[0], points[i - 1], points[i]})
            vertices.push_back(vertexAt(point, 0, 10, 0, rgba));
    }
}

}  // namespace

std::vector<OverlayVertex> tessellate(const Overlay& overlay) {
    std::vector<OverlayVertex> vertices;
    for (const Overlay::Shape& shape : overlay.shapes())
        std::visit([&](const auto& each) { append(vertices, each); }, shape);
    return vertices;
}

}  // namespace grip3d
