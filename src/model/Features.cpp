#include "model/Features.h"

#include "model/MeshEdges.h"

#include <utility>

namespace grip3d {
namespace {

using Chain = std::vector<quint32>;  // of welded vertices

// Follows edges through vertices where exactly two meet. A closed chain repeats its first point.
template <typename Visit>
void forEachChain(const Surface& surface, const std::vector<quint32>& ends, Visit visit) {
    const CornerTable table(surface.weldedCount, ends.size(), [&](size_t end) { return ends[end]; });
    std::vector<char> taken(ends.size() / 2, 0);
    Chain chain;
    const auto follow = [&](quint32 end) {
        chain.assign(1, ends[end]);
        while (!std::exchange(taken[end / 2], 1)) {
            const quint32 arrival = end ^ 1U;
            chain.push_back(ends[arrival]);
            const auto onward = table.at(ends[arrival]);
            if (onward.size() == 2)
                end = onward[0] == arrival ? onward[1] : onward[0];
        }
        if (chain.size() > 1)
            visit(chain);
    };
    for (quint32 end = 0; end < ends.size(); ++end) {
        if (table.at(ends[end]).size() != 2)
            follow(end);
    }
    // Only loops remain. Each starts at a corner, or else at a bend, so that no edge or straight piece is cut in two.
    for (const double straightest : {creaseCosine, 1 - 1e-9})
        for (quint32 end = 0; end < ends.size(); ++end) {
            if (taken[end / 2])
                continue;
            const auto pair = table.at(ends[end]);
            const auto away = [&](quint32 each) {
                return (surface.points[ends[each ^ 1U]] - surface.points[ends[each]]).normalized();
            };
            if (away(pair[0]).dot(away(pair[1])) > -straightest)
                follow(end);
        }
    for (quint32 end = 0; end < ends.size(); ++end)
        follow(end);
}

double cosineOfBend(const Surface& surface, quint32 from, quint32 at, quint32 to) {
    return (surface.points[at] - surface.points[from])
        .normalized()
        .dot((surface.points[to] - surface.points[at]).normalized());
}

// Drops the points that only subdivide a straight edge, so that its midpoint is the real one.
Chain straightened(const Surface& surface, const Chain& chain) {
    Chain bends{chain.front()};
    for (size_t i = 1; i + 1 < chain.size(); ++i) {
        if (cosineOfBend(surface, bends.back(), chain[i], chain[i + 1]) < 1 - 1e-9)
            bends.push_back(chain[i]);
    }
    bends.push_back(chain.back());
    return bends;
}

// Looks for arcs: runs of shallow bends with sides of similar length, such as a hole or the end of a slot.
void addCenters(const Surface& surface, const Chain& chain, std::vector<Features::Feature>& features) {
    std::vector<Vec3> bends;
    for (const quint32 vertex : chain)
        bends.push_back(surface.points[vertex]);
    const double sharpest = std::cos(radians(46));
    size_t start = 0;
    for (size_t i = 1; i < bends.size(); ++i) {
        if (i + 1 < bends.size()) {
            const Vec3 in = bends[i] - bends[i - 1];
            const Vec3 out = bends[i + 1] - bends[i];
            const double ratio = out.norm() / in.norm();
            if (in.normalized().dot(out.normalized()) > sharpest && ratio < 3 && ratio > 1.0 / 3)
                continue;
        }
        if (const auto center = circleCenter(std::span(bends).subspan(start, i + 1 - start)))
            features.push_back({Features::Kind::Center, *center, *center});
        start = i;
    }
}

// A cylinder of few sides has creases along its wall, which cut its rim into single edges. Rims are therefore also
// searched among the edges that continue each other at a shallow angle.
std::vector<quint32> smoothlyContinuedEnds(const Surface& surface, const std::vector<quint32>& ends) {
    const CornerTable table(surface.weldedCount, ends.size(), [&](size_t end) { return ends[end]; });
    const auto away = [&](quint32 end) {
        return (surface.points[ends[end ^ 1U]] - surface.points[ends[end]]).normalized();
    };
    const auto continues = [&](quint32 end) {
        const auto others = table.at(ends[end]);
        return others.size() <= 4 && std::any_of(others.begin(), others.end(), [&](quint32 other) {
                   return away(end).dot(away(other)) < -std::cos(radians(46));
               });
    };
    std::vector<quint32> gentle;
    for (quint32 end = 0; end < ends.size(); end += 2) {
        if (continues(end) || continues(end + 1))
            gentle.insert(gentle.end(), {ends[end], ends[end + 1]});
    }
    return gentle;
}

}  // namespace

std::optional<Vec3> circleCenter(std::span<const Vec3> points) {
    if (points.size() < 6)
        return std::nullopt;
    const Vec3& base = points[0];
    const Vec3 a = points[points.size() / 3] - base;
    const Vec3 b = points[2 * points.size() / 3] - base;
    const Vec3 normal = a.cross(b);
    const Vec3 offset = (a.squaredNorm() * b - b.squaredNorm() * a).cross(normal) / (2 * normal.squaredNorm());
    const double tolerance = 2e-3 * std::min(offset.norm(), b.norm());
    const auto onCircle = [&](const Vec3& point) {
        return std::abs((point - base - offset).norm() - offset.norm()) < tolerance &&
               std::abs((point - base).dot(normal.normalized())) < tolerance;
    };
    if (!std::all_of(points.begin(), points.end(), onCircle))
        return std::nullopt;
    return base + offset;
}

Features::Features(const Surface& surface) {
    std::vector<quint32> ends = surface.primitive == Primitive::Lines ? surface.indices : std::vector<quint32>();
    forEachEdge(
        surface, [](quint32) { return true; },
        [&](const MeshEdge& each) {
            if (!each.isSharp)
                return;
            ends.insert(ends.end(), {each.from, each.to});
            for (const HalfEdge& side : each.sides)
                sides.push_back({side.triangle, each.from, each.to});
        });
    forEachChain(surface, ends, [&](const Chain& chain) {
        const Chain bends = straightened(surface, chain);
        for (size_t i = 1; i < bends.size(); ++i) {
            if (i == 1 || cosineOfBend(surface, bends[i - 2], bends[i - 1], bends[i]) <= creaseCosine)
                edgeStarts.push_back(quint32(all.size()));
            all.push_back({Kind::Edge,
                           surface.points[bends[i - 1]],
                           surface.points[bends[i]],
                           {bends[i - 1], bends[i]},
                           quint32(edgeStarts.size() - 1)});
        }
    });
    edgeStarts.push_back(quint32(all.size()));
    forEachChain(surface, smoothlyContinuedEnds(surface, ends),
                 [&](const Chain& chain) { addCenters(surface, straightened(surface, chain), all); });

    // The tip of a cone is sharp, although no crease leads to it.
    std::vector<char> known(surface.weldedCount, 0);
    for (const quint32 vertex : ends)
        known[vertex] = 1;
    for (const quint32 vertex : surface.splitFrom) {
        if (!std::exchange(known[vertex], 1))
            all.push_back({Kind::Tip, surface.points[vertex], surface.points[vertex], {vertex, vertex}});
    }

    std::vector<Bvh::Entry> entries;
    entries.reserve(all.size());
    for (const Feature& feature : all)
        entries.push_back({quint32(entries.size()), Bounds(feature.from).extend(feature.to)});
    tree.build(entries);
}

}  // namespace grip3d
