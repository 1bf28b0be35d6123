#include "model/contact/PairQueries.h"

#include <algorithm>
#include <ranges>

namespace grip3d {
namespace {

using TreeNode = ContactTree::Node;
using Side = NodeGaps::Side;

Shadow shadowOf(const Corners& triangle, const Triple<double>& axis) {
    const double a = axis.dot(triangle[0]), b = axis.dot(triangle[1]), c = axis.dot(triangle[2]);
    return {std::min(a, std::min(b, c)), std::max(a, std::max(b, c))};
}

// A triangle with its unit normal, which is zero if it has no area.
struct FlatTriangle {
    FlatTriangle() = default;
    FlatTriangle(const Corners& points, quint32 number)
        : corners(points), normal(areaNormalOf(points).normalized()), index(number) {}

    // A lower bound on the distance.
    double clearanceTo(const Corners& other) const {
        const auto [low, high] = shadowOf(other, normal);
        return std::max(low - normal.dot(corners[0]), normal.dot(corners[0]) - high);
    }

    Corners corners;
    Triple<double> normal;
    quint32 index = 0;
};

template <typename CornersOf>
QVarLengthArray<FlatTriangle, 4> trianglesOf(const TreeNode& leaf, CornersOf cornersOf) {
    QVarLengthArray<FlatTriangle, 4> triangles;
    for (quint32 index = leaf.first; index < leaf.first + leaf.count; ++index)
        triangles.append({cornersOf(index), index});
    return triangles;
}

// Calls `visit` for the pairs of triangles that may be less than `bound` apart, and lets it lower `bound`.
template <typename Visit>
void forEachNearPair(const PairWalk& walk, const double& bound, WorkBudget& budget, Visit visit) {
    const auto costOf = [&](const Side& a, const Side& b) { return walk.gaps().distance(a, b, bound); };
    walk.run(costOf, bound, budget, [&](const TreeNode& a, const TreeNode& b) {
        const auto others = trianglesOf(b, [&](size_t index) { return walk.gaps().secondOf(index); });
        for (const FlatTriangle& own : trianglesOf(a, [&](size_t index) { return walk.gaps().startOf(index); })) {
            for (const FlatTriangle& other : others) {
                const double clearance = std::max(other.clearanceTo(own.corners), own.clearanceTo(other.corners));
                if (!(clearance < bound))
                    continue;
                budget.left -= 3;
                const std::optional<Triple<double>> point =
                    clearance <= 0 ? piercingPoint(own.corners, other.corners) : std::nullopt;
                visit(point ? NearestPoints{*point, *point, {}, 0} : nearestPoints(own.corners, other.corners));
            }
        }
    });
}

bool contains(const Body& body, const Triple<double>& point) {
    // No face of a designed part runs along this direction.
    const Triple<double> direction{0.5773, 0.3139, 0.7538};
    int winding = 0;
    QVarLengthArray<quint32, 128> open{0};
    while (!open.isEmpty()) {
        const quint32 index = open.last();
        open.removeLast();
        const TreeNode& node = body.tree->nodes[index];
        const ContactTree::Volume volume = node.volumeAt(body.inset);
        const Eigen::Array3d middle = (volume.center - point).toEigen().array() / direction.toEigen().array();
        const Eigen::Array3d reach = (volume.half.toEigen().array() + body.inset) / direction.toEigen().array();
        const double enter = (middle - reach).maxCoeff(), leave = (middle + reach).minCoeff();
        if (std::max(enter, 0.0) > leave || (index == 0 && enter > 0))
            continue;
        if (node.count == 0)
            open << index + 1 << node.first;
        for (quint32 triangle = node.first; triangle < node.first + node.count; ++triangle) {
            if (const auto [t, isFromBehind] = crossingOf(point, direction, body.triangle(triangle));
                t > 0 && t < infinity)
                winding += isFromBehind ? 1 : -1;
        }
    }
    return winding * body.tree->solidSign > 0;
}

bool hasShellWithin(const Body& inner, const Body& outer, const AffineMatrix& innerToOuter) {
    const PlainMatrix matrix(innerToOuter);
    return outer.tree->solidSign != 0 && std::ranges::any_of(inner.tree->shellVertices, [&](quint32 vertex) {
               return contains(outer, matrix * inner.vertex(vertex));
           });
}

Corners partWay(const Corners& start, const Corners& velocity, double time) {
    return {start[0] + velocity[0] * time, start[1] + velocity[1] * time, start[2] + velocity[2] * time};
}

// Conservative advancement: a triangle cannot reach another before one of its corners reaches the plane between them.
class ImpactSearch {
public:
    ImpactSearch(const PairWalk& walk, double skin, double limit, WorkBudget& budget)
        : m_walk(walk), m_skin(skin), m_limit(limit), m_budget(budget) {}

    struct Found {
        double time;
        NearestPoints nearest;
        quint32 own, other;
        double speed;
    };

    std::optional<Found> run() {
        m_walk.run([this](const Side& a, const Side& b) { return m_walk.gaps().earliestTime(a, b, margin(), m_limit); },
                   m_limit, m_budget, [this](const TreeNode& a, const TreeNode& b) { searchLeaves(a, b); });
        return m_found;
    }

private:
    // Less than the distance at which triangles stop, so that of many that hit at the same time only one is searched.
    double margin() const { return m_skin / 4; }

    // The separating axes of two triangles are their normals, and the cross products of their edges.
    double earliestTime(const Corners& start, const Corners& end, const Triple<double>& normal,
                        const FlatTriangle& other) const {
        MeetingTimes times{0, m_limit};
        const auto mayMeetAlong = [&](const Triple<double>& axis) {
            const Shadow second = shadowOf(other.corners, axis);
            const double least = 1.5 * margin() * axis.norm();
            return times.clip<2>(shadowOf(start, axis).gapsTo(second) - least,
                                 shadowOf(end, axis).gapsTo(second) - least);
        };
        bool meets = mayMeetAlong(other.normal) && mayMeetAlong(normal);
        for (size_t i = 0; i < 9 && meets; ++i)
            meets = mayMeetAlong(
                (start[(i + 1) % 3] - start[i % 3]).cross(other.corners[(i / 3 + 1) % 3] - other.corners[i / 3]));
        return meets ? times.enter : infinity;
    }

    void searchLeaves(const TreeNode& a, const TreeNode& b) {
        const auto others = trianglesOf(b, [&](size_t index) { return m_walk.gaps().secondOf(index); });
        for (quint32 own = a.first; own < a.first + a.count; ++own) {
            const Corners start = m_walk.gaps().startOf(own), end = m_walk.gaps().endOf(own);
            const Triple<double> normal = areaNormalOf(start);
            for (const FlatTriangle& other : others) {
                if (const double time = earliestTime(start, end, normal, other); time < m_limit)
                    advance(own, start, {end[0] - start[0], end[1] - start[1], end[2] - start[2]}, other, time);
            }
        }
    }

    void advance(quint32 own, const Corners& start, const Corners& velocity, const FlatTriangle& other, double time) {
        for (; time < m_limit && !m_budget.isSpent(); m_budget.left -= 3) {
            const Corners now = partWay(start, velocity, time);
            const NearestPoints nearest = nearestPoints(now, other.corners);
            // Triangles that have come closer than the usual stop may still slide, in spite of rounding.
            const double stop = std::min(m_skin / 2, 0.99 * nearest.distance);
            double step = infinity, heightThen = 0, speedThen = 0;
            for (size_t i = 0; i < 3; ++i) {
                const double height = std::max(nearest.normal.dot(now[i] - nearest.second), nearest.distance);
                const double speed = -nearest.normal.dot(velocity[i]);
                if (speed > 0 && (height - stop) / speed < step)
                    std::tie(step, heightThen, speedThen) = std::tuple((height - stop) / speed, height, speed);
            }
            if (time + step < m_limit && heightThen <= m_skin) {
                m_found = {time, nearest, own, other.index, speedThen};
                m_limit = time;
            }
            time += step;
        }
    }

    const PairWalk& m_walk;
    double m_skin, m_limit;
    WorkBudget& m_budget;
    std::optional<Found> m_found;
};

}  // namespace

std::optional<Impact> firstImpact(const BodyPair& pair, const AffineMatrix& start, const AffineMatrix& end,
                                  const AffineMatrix& place, double limit, WorkBudget& budget) {
    const PairWalk walk(pair.first, start, end, pair.second, place);
    const std::optional<ImpactSearch::Found> found = ImpactSearch(walk, pair.skin, limit, budget).run();
    if (!found)
        return std::nullopt;
    const Vec3 normal = found->nearest.normal.toEigen();
    const AffineMatrix velocity(end.matrix() - start.matrix());
    AffineMatrix then(start.matrix() + velocity.matrix() * found->time);
    const Vec3 pointVelocity = velocity * (then.inverse() * found->nearest.first.toEigen());
    const double speed = std::max(-normal.dot(pointVelocity), 1e-3 * found->speed);
    // The real triangles overlap by now. Pulled apart, they give the exact plane of the contact.
    const Vec3 apart = normal * (1.5 * pair.slack);
    then.translation() += apart;
    const Corners own = PlainMatrix(then) * pair.first.withoutInset().triangle(found->own);
    const Corners other = PlainMatrix(place) * pair.second.withoutInset().triangle(found->other);
    const NearestPoints real = nearestPoints(own, other);
    // At a corner, they may be nearest at other points, whose plane would not stop the motion.
    Vec3 best = normal.dot(real.normal.toEigen()) > 0.999 ? real.normal.toEigen() : normal;
    double depth = best.dot(apart - (real.first - real.second).toEigen());
    // A corner that lands on a seam or at the foot of a wall gets a tilted normal, though a face has stopped it.
    for (const Corners& face : {own, other}) {
        Triple<double> along = areaNormalOf(face).normalized();
        along = along * std::copysign(1, along.toEigen().dot(normal));
        const Triple<double> shift = along * apart.norm() - Triple<double>::of(apart);
        const Corners lifted{own[0] + shift, own[1] + shift, own[2] + shift};
        const double clearance = shadowOf(lifted, along).low - shadowOf(other, along).high;
        if (along.toEigen().dot(pointVelocity) < -speed / 2 &&
            clearance > 0.999 * nearestPoints(lifted, other).distance)
            std::tie(best, depth) = std::pair(along.toEigen(), apart.norm() - clearance);
    }
    return Impact{found->time, real.second.toEigen(), best, std::clamp(depth, 2 * pair.skin, pair.slack), speed};
}

bool overlaps(const BodyPair& pair, const AffineMatrix& first, const AffineMatrix& second, WorkBudget& budget) {
    if (hasShellWithin(pair.first, pair.second, second.inverse() * first) ||
        hasShellWithin(pair.second, pair.first, first.inverse() * second))
        return true;
    double bound = pair.skin / 100;
    forEachNearPair(PairWalk(pair.first, first, first, pair.second, second), bound, budget,
                    [&](const NearestPoints& nearest) { bound = nearest.distance < bound ? -infinity : bound; });
    return bound == -infinity;
}

std::optional<NearestPoints> nearestPoints(const ContactTree& first, const AffineMatrix& firstPlace,
                                           const ContactTree& second, const AffineMatrix& secondPlace, double limit) {
    const Body own{&first}, other{&second};
    WorkBudget unlimited;
    std::optional<NearestPoints> best;
    forEachNearPair(PairWalk(own, firstPlace, firstPlace, other, secondPlace), limit, unlimited,
                    [&](const NearestPoints& nearest) {
                        if (nearest.distance >= limit)
                            return;
                        best = nearest;
                        // Parallel faces have many pairs at the same distance, and one of them is enough.
                        limit = nearest.distance > 0 ? nearest.distance * (1 - 1e-10) : -infinity;
                    });
    return best;
}

}  // namespace grip3d
