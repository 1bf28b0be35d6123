#include "model/Features.h"

#include "geometry/Fitting.h"
#include "model/EdgeChains.h"
#include "model/MeshEdges.h"

#include <unordered_map>
#include <utility>

namespace grip3d {
namespace {

// Finds the circles and arcs along rims, such as a hole or the end of a slot.
class CircleFinder {
public:
    CircleFinder(const Surface& surface, const EdgeChains& chains, std::vector<AnalyticShape>& circles)
        : m_surface(surface), m_precision(chains.precision()), m_circles(circles) {
        chains.forEach(EdgeChains::Reach::AlongRims, [&](const Chain& chain) { search(chain, chains.bendsOf(chain)); });
    }

    quint32 circleOfPiece(quint32 from, quint32 to) const {
        const auto first = m_circleAt.find(from), second = m_circleAt.find(to);
        if (first == m_circleAt.end() || second == m_circleAt.end() || first->second != second->second)
            return Features::noCircle;
        // A longer piece is a chord, such as the flat of a shaft.
        const double length = (m_surface.points[to] - m_surface.points[from]).norm();
        return length < 1.2 * m_circles[first->second].radius ? first->second : Features::noCircle;
    }

private:
    struct Evenness {
        double sharpestBend, largestRatio;  // of the lengths of two sides that meet
    };

    bool continuesAt(size_t i, Evenness evenness) const {
        const double ratio = (m_points[i + 1] - m_points[i]).norm() / (m_points[i] - m_points[i - 1]).norm();
        return cosineOfBend(m_points[i - 1], m_points[i], m_points[i + 1]) > std::cos(radians(evenness.sharpestBend)) &&
               std::max(ratio, 1 / ratio) < evenness.largestRatio;
    }
    bool isEven(Evenness evenness) const {
        for (size_t i = 1; i + 1 < m_points.size(); ++i) {
            if (!continuesAt(i, evenness))
                return false;
        }
        return true;
    }

    void search(const Chain& chain, const std::vector<size_t>& bends) {
        m_points.clear();
        for (const size_t bend : bends)
            m_points.push_back(m_surface.points[chain[bend]]);
        const auto take = [&](size_t first, size_t last) {
            if (!addCircle(std::span(m_points).subspan(first, last + 1 - first)))
                return false;
            for (size_t i = bends[first]; i <= bends[last]; ++i)
                m_circleAt[chain[i]] = quint32(m_circles.size() - 1);
            return true;
        };
        // A polygon of five to seven sides counts only if it is regular.
        if ((isEven({46, infinity}) || (chain.front() == chain.back() && isEven({73, 1.02}))) &&
            take(0, bends.size() - 1))
            return;
        size_t start = 0;
        for (size_t i = 1; i < bends.size(); ++i) {
            if (i + 1 == bends.size() || !continuesAt(i, {46, 3}))
                take(std::exchange(start, i), i);
        }
    }

    bool addCircle(std::span<const Vec3> points) {
        if (points.size() < 6)
            return false;
        auto [circle, error] = fitCircle(points);
        const double size = std::min(circle.radius, (points[points.size() / 2] - points.front()).norm());
        if (!(error < 1e-3 * size + 2 * m_precision))
            return false;
        for (size_t i = 1; i < points.size(); ++i)
            circle.sweep += degrees(
                rotationBetween((points[i - 1] - circle.point).normalized(), (points[i] - circle.point).normalized())
                    .angle());
        circle.sweep = points.front() == points.back() ? 360 : circle.sweep;
        m_circles.push_back(circle);
        return true;
    }

    const Surface& m_surface;
    double m_precision;
    std::vector<AnalyticShape>& m_circles;
    std::unordered_map<quint32, quint32> m_circleAt;  // by vertex
    std::vector<Vec3> m_points;
};

}  // namespace

Features::Features(const Surface& surface) {
    std::vector<quint32> ends = surface.primitive == Primitive::Lines ? surface.indices : std::vector<quint32>();
    forEachEdge(surface, {}, [&](const MeshEdge& each) {
        if (!each.isSharp)
            return;
        ends.insert(ends.end(), {each.from, each.to});
        for (const HalfEdge& side : each.sides)
            sides.push_back({side.triangle, each.from, each.to});
    });
    const EdgeChains chains(surface, ends);
    const CircleFinder finder(surface, chains, circles);
    chains.forEach(EdgeChains::Reach::ToJunctions, [&](const Chain& chain) {
        const std::vector<size_t> bends = chains.bendsOf(chain);
        for (size_t i = 1; i < bends.size(); ++i) {
            const quint32 from = chain[bends[i - 1]], to = chain[bends[i]];
            if (i == 1 || cosineOfBend(all.back().from, surface.points[from], surface.points[to]) <= creaseCosine)
                edgeStarts.push_back(quint32(all.size()));
            all.push_back({Kind::Edge,
                           surface.points[from],
                           surface.points[to],
                           {from, to},
                           quint32(edgeStarts.size() - 1),
                           finder.circleOfPiece(from, to)});
        }
    });
    edgeStarts.push_back(quint32(all.size()));
    for (quint32 circle = 0; circle < circles.size(); ++circle)
        all.push_back({Kind::Center, circles[circle].point, circles[circle].point, {}, 0, circle});

    std::vector<char> known(surface.weldedCount, 0);
    for (const quint32 vertex : ends)
        known[vertex] = 1;
    for (quint32 split = surface.weldedCount; split < surface.points.size(); ++split) {
        // The tip of a cone is sharp, although no crease leads to it. A two-sided surface has opposite normals.
        const quint32 vertex = surface.welded(split);
        if (surface.normal(vertex).dot(surface.normal(split)) > -0.99F && !std::exchange(known[vertex], 1))
            all.push_back({Kind::Tip, surface.points[vertex], surface.points[vertex], {vertex, vertex}});
    }

    std::vector<Bvh::Entry> entries;
    entries.reserve(all.size());
    for (const Feature& feature : all) {
        const double margin = feature.kind == Kind::Center ? circles[feature.circle].radius : 0;
        entries.push_back({quint32(entries.size()), inflated(Bounds(feature.from).extend(feature.to), margin)});
    }
    tree.build(entries);
}

std::optional<AnalyticShape> Features::shapeOfEdge(qsizetype index) const {
    const std::span<const Feature> pieces = edge(index);
    if (pieces.size() == 1) {
        const Vec3 span = pieces.front().to - pieces.front().from;
        return AnalyticShape{.kind = AnalyticShape::Kind::Line,
                             .point = pieces.front().from + span / 2,
                             .direction = pointingPositive(span).normalized(),
                             .length = span.norm()};
    }
    // The end of an arc may also lie on the next arc.
    const quint32 circle = pieces[pieces.size() / 2].circle;
    const auto isOnIt = [&](const Feature& piece) {
        return distanceToRound(circles[circle], piece.from) + distanceToRound(circles[circle], piece.to) <
               0.01 * circles[circle].radius;
    };
    return circle != noCircle && std::ranges::all_of(pieces, isOnIt) ? std::optional(circles[circle]) : std::nullopt;
}

}  // namespace grip3d
