#include "overlay/Overlay.h"

#include <algorithm>

namespace grip3d {

void Overlay::path(const QPolygonF& points, const Stroke& stroke) {
    if (points.size() >= 2)
        m_shapes.emplace_back(Path{points, stroke});
}

void Overlay::dashedLine(QPointF from, QPointF to, const Stroke& stroke) {
    constexpr double period = 10;
    constexpr double dash = 6;
    const double total = length(to - from);
    // Start at `to`, because `from` may be far outside the view.
    for (int i = 0; i * period < std::min(total, 4000.0); ++i)
        line(to + (from - to) * (i * period / total), to + (from - to) * (std::min(i * period + dash, total) / total),
             stroke);
}

void Overlay::fan(const QPolygonF& points, const QColor& color) {
    if (points.size() >= 3)
        m_shapes.emplace_back(Fan{points, color});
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
