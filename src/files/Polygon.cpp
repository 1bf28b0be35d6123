#include "files/Polygon.h"

#include <QVarLengthArray>
#include <algorithm>

namespace grip3d {
namespace {

struct FlatCorner {
    Eigen::Vector2d point;
    quint32 vertex;
};
using Outline = QVarLengthArray<FlatCorner, 16>;

// Positive for a turn to the left.
double turnOf(const Eigen::Vector2d& a, const Eigen::Vector2d& b, const Eigen::Vector2d& c) {
    return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
}

// Projects the face along the axis nearest to its normal, with anticlockwise winding. Dropping a coordinate causes no
// rounding, so collinear corners stay collinear.
Outline outlineOf(const std::vector<Eigen::Vector3d>& vertices, std::span<const quint32> corners) {
    const Eigen::Vector3d& first = vertices[corners[0]];
    Eigen::Vector3d normal = Eigen::Vector3d::Zero();
    for (size_t i = 2; i < corners.size(); ++i)
        normal += (vertices[corners[i - 1]] - first).cross(vertices[corners[i]] - first);
    int axis = 0;
    normal.cwiseAbs().maxCoeff(&axis);
    const int across = (axis + (normal[axis] < 0 ? 2 : 1)) % 3, up = 3 - axis - across;
    Outline outline;
    for (const quint32 corner : corners)
        outline.push_back({{vertices[corner][across], vertices[corner][up]}, corner});
    return outline;
}

// Returns true if the corner at `b` can be clipped as an ear. Another corner exactly on the cut also prevents that.
bool isEar(const Outline& outline, const Eigen::Vector2d& a, const Eigen::Vector2d& b, const Eigen::Vector2d& c) {
    if (const double turn = turnOf(a, b, c); turn <= 0)
        return turn == 0 && (b - a).dot(c - b) <= 0;  // a repeated corner or a spike, neither of which has area
    return std::none_of(outline.begin(), outline.end(), [&](const FlatCorner& corner) {
        const Eigen::Vector2d& p = corner.point;
        return turnOf(c, a, p) >= 0 && turnOf(a, b, p) >= 0 && turnOf(b, c, p) >= 0 && p != a && p != b && p != c;
    });
}

// The diagonal that gives the smaller area is the one inside a concave quad, and the fold of a bent one.
void appendQuad(MeshArrays& triangles, std::span<const quint32> corners) {
    const auto areaAt = [&](size_t tip) {
        const Eigen::Vector3d& point = triangles.vertices[corners[tip]];
        return (triangles.vertices[corners[(tip + 1) % 4]] - point)
            .cross(triangles.vertices[corners[(tip + 3) % 4]] - point)
            .norm();
    };
    const std::array areas{areaAt(0), areaAt(1), areaAt(2), areaAt(3)};
    // Of two equal choices, one may have a triangle without area.
    const double margin = std::min(areas[1], areas[3]) > 0 ? 1 - 1e-3 : 1 + 1e-9;
    const size_t first = areas[0] + areas[2] < margin * (areas[1] + areas[3]) ? 1 : 0;
    for (const size_t corner : {0, 1, 2, 0, 2, 3})
        triangles.indices.push_back(corners[(first + corner) % 4]);
}

}  // namespace

void appendPolygon(MeshArrays& triangles, std::span<const quint32> corners) {
    std::vector<quint32>& indices = triangles.indices;
    if (corners.size() == 3)
        indices.insert(indices.end(), corners.begin(), corners.end());
    if (corners.size() == 4)
        appendQuad(triangles, corners);
    if (corners.size() <= 4)
        return;
    Outline outline = outlineOf(triangles.vertices, corners);
    for (qsizetype at = 0, misses = 0; outline.size() > 3 && misses < outline.size(); at = (at + 1) % outline.size()) {
        const qsizetype tip = (at + 1) % outline.size();
        const FlatCorner &a = outline[at], &b = outline[tip], &c = outline[(tip + 1) % outline.size()];
        if (isEar(outline, a.point, b.point, c.point)) {
            indices.insert(indices.end(), {a.vertex, b.vertex, c.vertex});
            outline.remove(tip);
            misses = 0;
        } else {
            ++misses;
        }
    }
    for (qsizetype i = 2; i < outline.size(); ++i)
        indices.insert(indices.end(), {outline[0].vertex, outline[i - 1].vertex, outline[i].vertex});
}

}  // namespace grip3d
