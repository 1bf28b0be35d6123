#pragma once

#include "geometry/Math.h"

#include <QColor>
#include <QPolygonF>
#include <QTransform>
#include <array>
#include <vector>

namespace grip3d {

struct Stroke {
    enum class Edge { Plain, Shadowed };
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
};

/// What is drawn over the scene, as triangles and labels in logical pixels, in painting order.
class Overlay {
public:
    /// Edges are smoothed in the shader, from the distance to the middle of the stroke.
    struct Vertex {
        float x, y;
        float across, halfWidth, shadow;
        std::array<quint8, 4> color;
        bool operator==(const Vertex&) const = default;
    };

    void line(QPointF from, QPointF to, const Stroke& stroke) { path({from, to}, stroke); }
    void dashedLine(QPointF from, QPointF to, const Stroke& stroke);
    /// A path that ends where it began is closed.
    void path(const QPolygonF& points, const Stroke& stroke);
    /// Fills a fan round the first point. Its edges are hard, so it wants an outline.
    void fan(const QPolygonF& points, const QColor& color);
    /// Fills a convex polygon and draws its outline.
    void shape(QPolygonF points, const QColor& fill, const Stroke& outline);
    void label(const Label& label) { m_labels.push_back(label); }

    const std::vector<Vertex>& vertices() const { return m_vertices; }
    const std::vector<Label>& labels() const { return m_labels; }

private:
    std::vector<Vertex> m_vertices;
    std::vector<Label> m_labels;
};

/// A closed path.
QPolygonF circleAround(QPointF center, double radius, int segments = 0);
QPolygonF convexHull(QPolygonF points);
double distanceToPath(QPointF point, const QPolygonF& path);
/// Zero inside.
double distanceToShape(QPointF point, QPolygonF shape);

QColor faded(QColor color, double opacity);
QColor mixed(const QColor& from, const QColor& to, double amount);

}  // namespace grip3d
