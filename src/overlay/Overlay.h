#pragma once

#include "geometry/Math.h"

#include <QColor>
#include <QPolygonF>
#include <QTransform>
#include <array>
#include <variant>
#include <vector>

namespace grip3d {

struct Stroke {
    enum class Edge { Plain, Shadowed };
    /// As in SVG: a corner whose mitre would be longer than this many widths is bevelled.
    static constexpr double miterLimit = 2.4;
    QColor color;
    double width = 1;
    /// A faint dark rim keeps a line visible on a part of its own colour.
    Edge edge = Edge::Shadowed;
};

struct Label {
    static constexpr int bareTextHeight = 14;
    QString text;
    QColor color;
    QColor background;  // invalid: bare text
    QPointF position;
    /// The point of the label that lies at `position`, as a fraction of its size.
    QPointF anchor{0.5, 0.5};
    /// Slants bare text, to lay it on a face.
    QTransform slant{};
    double opacity = 1;
    QColor border = {};  // invalid: a faint one in the colour of the text
    /// If it is valid, the label is a button of this size, with text to suit.
    QSize buttonSize = {};
};

/// The 2D draw list of handles, guides and labels, in logical pixels. Shapes are painted in order, and labels after
/// them. OverlayPass draws it with OpenGL, and paintOverlay() with a QPainter.
class Overlay {
public:
    struct Path {
        QPolygonF points;
        Stroke stroke;
    };
    struct Fan {
        QPolygonF points;
        QColor color;
    };
    using Shape = std::variant<Path, Fan>;

    void line(QPointF from, QPointF to, const Stroke& stroke) { path({from, to}, stroke); }
    void dashedLine(QPointF from, QPointF to, const Stroke& stroke);
    /// A path that ends where it began is closed.
    void path(const QPolygonF& points, const Stroke& stroke);
    /// Fills a triangle fan round the first point. Its edges are not antialiased, so it needs an outline.
    void fan(const QPolygonF& points, const QColor& color);
    /// Fills a convex polygon and draws its outline.
    void shape(QPolygonF points, const QColor& fill, const Stroke& outline);
    void label(const Label& label) { m_labels.push_back(label); }

    const std::vector<Shape>& shapes() const { return m_shapes; }
    const std::vector<Label>& labels() const { return m_labels; }

private:
    std::vector<Shape> m_shapes;
    std::vector<Label> m_labels;
};

/// The unit normal of a segment.
inline QPointF sideOf(QPointF from, QPointF to) {
    const QPointF along = to - from;
    return QPointF(-along.y(), along.x()) / std::max(length(along), 1e-12);
}

/// The Label::anchor that puts a label on the side of its position that the unit vector `away` points to.
inline QPointF anchorAway(QPointF away) {
    return QPointF(0.5, 0.5) - away / (2 * std::max({std::abs(away.x()), std::abs(away.y()), 0.1}));
}

/// A closed path.
QPolygonF circleAround(QPointF center, double radius, int segments = 0);
QPolygonF convexHull(QPolygonF points);
double distanceToPath(QPointF point, const QPolygonF& path);
/// Zero inside.
double distanceToShape(QPointF point, QPolygonF shape);

GRIP3D_PRIVATE_EXPORT QColor faded(QColor color, double opacity);
QColor mixed(const QColor& from, const QColor& to, double amount);

}  // namespace grip3d
