#include "model/CrossSection.h"

#include "geometry/Clipping.h"

namespace grip3d {
namespace {

// A piece of the outline, in the plane's own coordinates, from its lower end to its upper one.
struct Rising {
    double xAt(double y) const {
        return y == high.y() ? high.x() : std::lerp(low.x(), high.x(), (y - low.y()) / (high.y() - low.y()));
    }

    QPointF low, high;
    int winding;
};

// Fills the outline by the non-zero rule, with a sweep line. A trapezoid lasts as long as its two sides do. It needs no
// loops, so holes, islands and overlapping shells all work.
class Trapezoids {
public:
    explicit Trapezoids(std::vector<Rising> sides) : m_sides(std::move(sides)), m_open(m_sides.size()) {
        std::ranges::sort(m_sides, {}, [](const Rising& side) { return side.low.y(); });
        std::vector<double> levels;
        for (const Rising& side : m_sides)
            levels.insert(levels.end(), {side.low.y(), side.high.y()});
        std::ranges::sort(levels);
        levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
        for (size_t i = 0; i < levels.size(); ++i)
            advance(levels[i], levels[std::min(i + 1, levels.size() - 1)]);
    }

    std::vector<QPointF> corners;  // three for each triangle

private:
    struct Open {
        size_t right = 0;
        double bottom = 0, top = -infinity;
    };

    void advance(double from, double to) {
        std::erase_if(m_active, [&](size_t side) { return m_sides[side].high.y() <= from; });
        for (; m_next < m_sides.size() && m_sides[m_next].low.y() <= from; ++m_next)
            m_active.push_back(m_next);
        std::ranges::sort(m_active, {}, [&](size_t side) { return m_sides[side].xAt(from) + m_sides[side].xAt(to); });
        const std::vector<size_t> before = std::exchange(m_lefts, {});
        int winding = 0;
        for (const size_t side : m_active) {
            if (winding == 0)
                m_lefts.push_back(side);
            if ((winding += m_sides[side].winding) == 0)
                extend(m_lefts.back(), side, from, to);
        }
        if (winding != 0)
            m_lefts.pop_back();
        for (const size_t left : before) {
            if (m_open[left].top == from)
                close(left);
        }
    }

    void extend(size_t left, size_t right, double from, double to) {
        if (m_open[left].top == from && m_open[left].right != right)
            close(left);
        m_open[left] = {right, m_open[left].top == from ? m_open[left].bottom : from, to};
    }

    void close(size_t left) {
        const auto [right, bottom, top] = std::exchange(m_open[left], {});
        const auto at = [this](size_t side, double y) { return QPointF(m_sides[side].xAt(y), y); };
        corners.insert(corners.end(), {at(left, bottom), at(right, bottom), at(right, top), at(left, bottom),
                                       at(right, top), at(left, top)});
    }

    std::vector<Rising> m_sides;
    std::vector<Open> m_open;  // by left side
    std::vector<size_t> m_active, m_lefts;
    size_t m_next = 0;
};

// Both triangles at an edge compute the same bits for its crossing, so the outline has no gaps.
void addCrossing(const std::array<Vec3, 3>& corners, const ClipPlane& plane, std::vector<Vec3>& outline) {
    const std::array heights{plane.heightOf(corners[0]), plane.heightOf(corners[1]), plane.heightOf(corners[2])};
    std::array<Vec3, 2> ends;
    int found = 0;
    for (size_t from = 0; from < 3; ++from) {
        const size_t to = (from + 1) % 3;
        if ((heights[from] > 0) == (heights[to] > 0))
            continue;
        const auto [below, above] = heights[to] > 0 ? std::pair(from, to) : std::pair(to, from);
        ends[below == from ? 0 : 1] =
            corners[below] + (corners[above] - corners[below]) * (heights[below] / (heights[below] - heights[above]));
        ++found;
    }
    if (found == 2)
        outline.insert(outline.end(), ends.begin(), ends.end());
}

std::vector<Vec3> capWithin(const std::vector<Vec3>& outline, const Vec3& normal) {
    const Vec3& origin = outline.front();
    const Vec3 x = normal.unitOrthogonal();
    const Vec3 y = normal.normalized().cross(x);
    const auto inPlane = [&](const Vec3& point) { return QPointF(x.dot(point - origin), y.dot(point - origin)); };
    std::vector<Rising> sides;
    for (size_t i = 0; i < outline.size(); i += 2) {
        const QPointF from = inPlane(outline[i]);
        const QPointF to = inPlane(outline[i + 1]);
        if (from.y() != to.y())
            sides.push_back(from.y() < to.y() ? Rising{from, to, 1} : Rising{to, from, -1});
    }
    const Trapezoids filled(std::move(sides));
    std::vector<Vec3> cap;
    cap.reserve(filled.corners.size());
    for (const QPointF& corner : filled.corners)
        cap.emplace_back(origin + x * corner.x() + y * corner.y());
    return cap;
}

// Returns the outline, in the mesh's coordinates. It may leave out triangles beyond `reach` of `center`.
std::vector<Vec3> outlineOf(const MeshData& mesh, const ClipPlane& plane, const Vec3& center, double reach) {
    const Surface& surface = mesh.surface();
    std::vector<Vec3> outline;
    const auto add = [&](size_t triangle, double /*cost*/) { addCrossing(surface.triangle(triangle), plane, outline); };
    if (const TriangleRuns* runs = surface.triangleCount() > 64 ? mesh.runs() : nullptr) {
        const auto gapTo = [&](const Bounds& box) {
            return std::max(std::abs(plane.heightOf(box.center())) - plane.spreadOver(box),
                            box.exteriorDistance(center) - reach);
        };
        runs->search(gapTo, 1e-300, add);
    } else {
        for (size_t triangle = 0; triangle < surface.triangleCount(); ++triangle)
            add(triangle, 0);
    }
    return outline;
}

ClipPlane inMesh(const Plane& plane, const MeshData& mesh, const AffineMatrix& world) {
    const Vec3 normal = world.linear().transpose() * plane.normal;
    // A face that lies in the plane stays, and needs no cap.
    return {normal, plane.normal.dot(world.translation() - plane.point) - 1e-9 * mesh.surface().radius * normal.norm()};
}

std::vector<Vec3> inWorld(std::vector<Vec3> points, const AffineMatrix& world) {
    std::ranges::transform(points, points.begin(), [&](const Vec3& point) { return Vec3(world * point); });
    return points;
}

}  // namespace

CrossSection::CrossSection(const MeshData& mesh, const AffineMatrix& world, const Plane& plane) {
    const ClipPlane local = inMesh(plane, mesh, world);
    std::vector<Vec3> lines = outlineOf(mesh, local, Vec3::Zero(), infinity);
    if (!lines.empty() && mesh.solidity())
        cap = inWorld(capWithin(lines, local.normal), world);
    outline = inWorld(std::move(lines), world);
}

std::vector<Vec3> outlineNear(const MeshData& mesh, const AffineMatrix& world, const Plane& plane, double reach) {
    const Mat3 inverse = Mat3(world.linear()).inverse();
    return inWorld(outlineOf(mesh, inMesh(plane, mesh, world), inverse * (plane.point - world.translation()),
                             reach * largestStretch(inverse)),
                   world);
}

}  // namespace grip3d
