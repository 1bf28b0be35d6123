#include "Extrusion.h"

#include <QtMath>

namespace {

constexpr int boreCorners = 48;

// The corner of the bore that is nearest to the middle of an edge of the outline.
int boreCornerFacing(QPointF from, QPointF to) {
    const QPointF middle = from / std::hypot(from.x(), from.y()) + to / std::hypot(to.x(), to.y());
    return (qRound(std::atan2(middle.y(), middle.x()) / (2 * M_PI) * boreCorners) + boreCorners) % boreCorners;
}

}  // namespace

grip3d::Mesh extrude(const QPolygonF& outline, double height, double boreRadius) {
    std::vector<Eigen::Vector3d> vertices;
    std::vector<quint32> indices;
    const auto triangle = [&](const std::array<QPointF, 3>& corners, const std::array<double, 3>& heights) {
        for (int i = 0; i < 3; ++i) {
            indices.push_back(quint32(vertices.size()));
            vertices.emplace_back(corners[i].x(), corners[i].y(), heights[i]);
        }
    };
    // Each edge makes a wall, and a triangle with `apex` on the top and on the bottom.
    const auto edge = [&](QPointF from, QPointF to, QPointF apex) {
        triangle({from, to, to}, {0, 0, height});
        triangle({from, to, from}, {0, height, height});
        triangle({from, to, apex}, {height, height, height});
        triangle({to, from, apex}, {0, 0, 0});
    };

    const QPolygonF bore = regularPolygon(boreRadius, boreCorners);
    int corner = boreCornerFacing(outline.last(), outline.first());
    for (qsizetype i = 0; i < outline.size(); ++i) {
        const QPointF from = outline[i];
        const QPointF to = outline[(i + 1) % outline.size()];
        for (const int facing = boreCornerFacing(from, to); boreRadius > 0 && corner != facing;) {
            const int next = (corner + 1) % boreCorners;
            edge(bore[next], bore[corner], from);
            corner = next;
        }
        edge(from, to, bore[corner]);
    }
    return grip3d::Mesh::fromTriangles(vertices, indices);
}

QPolygonF arc(QPointF center, double radius, double from, double to, int count) {
    QPolygonF points;
    for (int i = 0; i < count; ++i) {
        const double angle = qDegreesToRadians(from + (to - from) * i / (count - 1));
        points.append(center + radius * QPointF(std::cos(angle), std::sin(angle)));
    }
    return points;
}

QPolygonF regularPolygon(double radius, int corners) {
    return arc({}, radius, 0, 360 - 360.0 / corners, corners);
}
