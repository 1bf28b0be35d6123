#include "overlay/Overlay.h"

#include <algorithm>

namespace grip3d {
namespace {

Overlay::Vertex vertexAt(QPointF point, double across, double halfWidth, double shadow, QRgb color) {
    // As fine as a rasterizer works. A line that only slides along itself then keeps its vertices, and is not redrawn.
    const auto rounded = [](double pixels) { return float(std::nearbyint(pixels * 256) / 256); };
    return {
        rounded(point.x()), rounded(point.y()),
        float(across),      float(halfWidth),
        float(shadow),      {quint8(qRed(color)), quint8(qGreen(color)), quint8(qBlue(color)), quint8(qAlpha(color))}};
}

QPointF sideOf(QPointF from, QPointF to) {
    const QPointF along = to - from;
    return QPointF(-along.y(), along.x()) / std::max(length(along), 1e-12);
}

}  // namespace

void Overlay::path(const QPolygonF& points, const Stroke& stroke) {
    const qsizetype last = points.size() - 1;
    if (last < 1)
        return;
    const double halfWidth = stroke.width / 2;
    const double shadow = stroke.edge == Stroke::Edge::Shadowed ? 1 : 0;
    const double extent = halfWidth + 0.6 + shadow;
    const QRgb color = stroke.color.rgba();
    const bool closed = last > 2 && points.isClosed();
    std::array<Vertex, 2> previous{};
    for (qsizetype i = 0; i <= last; ++i) {
        const qsizetype in = i > 0 ? i - 1 : closed ? last - 1 : 0;
        const qsizetype out = i < last ? i : closed ? 0 : last - 1;
        const QPointF sum = sideOf(points[in], points[in + 1]) + sideOf(points[out], points[out + 1]);
        // A mitre, cut short at sharp corners.
        const QPointF mitre = sum * (2 * extent / std::max(dot(sum, sum), 0.7));
        const std::array current{vertexAt(points[i] + mitre, extent, halfWidth, shadow, color),
                                 vertexAt(points[i] - mitre, -extent, halfWidth, shadow, color)};
        if (i > 0)
            m_vertices.insert(m_vertices.end(),
                              {previous[0], previous[1], current[0], previous[1], current[1], current[0]});
        previous = current;
    }
}

void Overlay::dashedLine(QPointF from, QPointF to, const Stroke& stroke) {
    constexpr double period = 10;
    constexpr double dash = 6;
    const double total = length(to - from);
    // From the far end, which is the one in view.
    for (int i = 0; i * period < std::min(total, 4000.0); ++i)
        line(to + (from - to) * (i * period / total), to + (from - to) * (std::min(i * period + dash, total) / total),
             stroke);
}

void Overlay::fan(const QPolygonF& points, const QColor& color) {
    const QRgb rgba = color.rgba();
    for (qsizetype i = 2; i < points.size(); ++i) {
        for (const QPointF& point : {points[0], points[i - 1], points[i]})
            m_vertices.push_back(vertexAt(point, 0, 10, 0, rgba));
    }
}

void Overlay::shape(QPolygonF points, const QColor& fill, const Stroke& outline) {
    if (points.isEmpty())
        return;
    if (!points.isClosed())
        points.append(points.first());
    // An opaque fill goes on top, to hide the inner half of the outline's shadow.
    const bool solid = fill == outline.color;
    if (!solid)
        fan(points, fill);
    path(points, outline);
    if (solid)
        fan(points, fill);
}

QPolygonF circleAround(QPointF center, double radius, int segments) {
    if (segments == 0)
        segments = std::clamp(int(7 * std::sqrt(radius)), 12, 128);
    QPolygonF points;
    for (int i = 0; i <= segments; ++i) {
        const double angle = 2 * pi * (i % segments) / segments;
        points.append(center + radius * QPointF(std::cos(angle), std::sin(angle)));
    }
    return points;
}

QPolygonF convexHull(QPolygonF points) {
    std::sort(points.begin(), points.end(),
              [](QPointF a, QPointF b) { return std::pair(a.x(), a.y()) < std::pair(b.x(), b.y()); });
    QPolygonF hull;
    for (int half = 0; half < 2 && !points.isEmpty(); ++half) {
        const qsizetype kept = hull.size();
        for (const QPointF& point : std::as_const(points)) {
            while (hull.size() >= kept + 2 &&
                   dot(sideOf(hull[hull.size() - 2], hull.last()), point - hull.last()) <= 1e-6)
                hull.removeLast();
            hull.append(point);
        }
        hull.removeLast();
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

double distanceToPath(QPointF point, const QPolygonF& path) {
    double nearest = infinity;
    for (qsizetype i = 1; i < path.size(); ++i)
        nearest = std::min(nearest, distanceToSegment(point, path[i - 1], path[i]));
    return nearest;
}

double distanceToShape(QPointF point, QPolygonF shape) {
    if (shape.isEmpty())
        return infinity;
    shape.append(shape.first());
    return shape.containsPoint(point, Qt::OddEvenFill) ? 0 : distanceToPath(point, shape);
}

QColor faded(QColor color, double opacity) {
    color.setAlphaF(color.alphaF() * float(std::clamp(opacity, 0.0, 1.0)));
    return color;
}

QColor mixed(const QColor& from, const QColor& to, double amount) {
    const auto between = [&](int a, int b) { return qRound(a + (b - a) * amount); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue()),
            from.alpha()};
}

}  // namespace grip3d
