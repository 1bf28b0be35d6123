#include "model/Features.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace grip3d {
namespace {

// The two ends of each edge that is a border, a crease, or shared by more than two faces.
std::vector<quint32> sharpEdgeEnds(const Surface& surface) {
    std::vector<Eigen::Vector3f> normals(surface.triangleCount());
    for (size_t i = 0; i < normals.size(); ++i) {
        const auto [a, b, c] = surface.triangle(i);
        normals[i] = (b - a).cross(c - a).normalized().cast<float>();
    }
    const auto vertexAt = [&](size_t corner) { return surface.welded(surface.indices[corner]); };
    const CornerTable table(surface.weldedCount, surface.indices.size(), vertexAt);

    struct HalfEdge {
        quint32 end, face;
        float winding;  // 1 or -1; opposite for two faces that are wound consistently
    };
    std::vector<HalfEdge> halfEdges;
    std::vector<quint32> ends;
    for (quint32 vertex = 0; vertex < surface.weldedCount; ++vertex) {
        halfEdges.clear();
        for (const quint32 corner : table.at(vertex)) {
            const quint32 face = corner / 3;
            for (const quint32 step : {1U, 2U}) {
                const quint32 end = vertexAt(3 * face + (corner + step) % 3);
                if (end > vertex && !normals[face].isZero())
                    halfEdges.push_back({end, face, step == 1 ? 1.0F : -1.0F});
            }
        }
        std::sort(halfEdges.begin(), halfEdges.end(),
                  [](const HalfEdge& a, const HalfEdge& b) { return a.end < b.end; });
        for (auto first = halfEdges.begin(), last = first; first != halfEdges.end(); first = last) {
            last = std::find_if(first, halfEdges.end(), [&](const HalfEdge& each) { return each.end != first->end; });
            if (last - first != 2 ||
                -first[0].winding * first[1].winding * normals[first[0].face].dot(normals[first[1].face]) <=
                    float(creaseCosine))
                ends.insert(ends.end(), {vertex, first->end});
        }
    }
    return ends;
}

using Chain = std::vector<Vec3>;

// Follows edges through vertices where exactly two meet. A closed chain repeats its first point.
template <typename Visit>
void forEachChain(const Surface& surface, const std::vector<quint32>& ends, Visit visit) {
    const CornerTable table(surface.weldedCount, ends.size(), [&](size_t end) { return ends[end]; });
    std::vector<char> taken(ends.size() / 2, 0);
    Chain chain;
    const auto follow = [&](quint32 end) {
        chain.assign(1, surface.points[ends[end]]);
        while (!std::exchange(taken[end / 2], 1)) {
            const quint32 arrival = end ^ 1U;
            chain.push_back(surface.points[ends[arrival]]);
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
    // Only loops remain. Each starts at a bend, so that no straight edge is cut in two.
    for (quint32 end = 0; end < ends.size(); ++end) {
        if (taken[end / 2])
            continue;
        const auto pair = table.at(ends[end]);
        const auto away = [&](quint32 each) {
            return (surface.points[ends[each ^ 1U]] - surface.points[ends[each]]).normalized();
        };
        if (away(pair[0]).dot(away(pair[1])) > -1 + 1e-9)
            follow(end);
    }
    for (quint32 end = 0; end < ends.size(); ++end)
        follow(end);
}

// Drops the points that only subdivide a straight edge, so that its midpoint is the real one.
Chain straightened(const Chain& chain) {
    Chain bends{chain.front()};
    for (size_t i = 1; i + 1 < chain.size(); ++i) {
        if ((chain[i] - bends.back()).normalized().dot((chain[i + 1] - chain[i]).normalized()) < 1 - 1e-9)
            bends.push_back(chain[i]);
    }
    bends.push_back(chain.back());
    return bends;
}

// The centre of the circle that all the points lie on, with a tolerance for files that store floats.
std::optional<Vec3> circleCenter(std::span<const Vec3> points) {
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

// Looks for arcs: runs of shallow bends with sides of similar length, such as a hole or the end of a slot.
void addCenters(const Chain& bends, std::vector<Features::Feature>& features) {
    constexpr size_t minPoints = 6;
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
        if (i + 1 - start >= minPoints) {
            if (const auto center = circleCenter(std::span(bends).subspan(start, i + 1 - start)))
                features.push_back({Features::Kind::Center, *center, *center});
        }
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

Features::Features(const Surface& surface) {
    const std::vector<quint32> ends = sharpEdgeEnds(surface);
    forEachChain(surface, ends, [&](const Chain& chain) {
        const Chain bends = straightened(chain);
        for (size_t i = 1; i < bends.size(); ++i)
            all.push_back({Kind::Edge, bends[i - 1], bends[i]});
    });
    forEachChain(surface, smoothlyContinuedEnds(surface, ends),
                 [&](const Chain& chain) { addCenters(straightened(chain), all); });

    // The tip of a cone is sharp, although no crease leads to it.
    std::vector<char> known(surface.weldedCount, 0);
    for (const quint32 vertex : ends)
        known[vertex] = 1;
    for (const quint32 vertex : surface.splitFrom) {
        if (!std::exchange(known[vertex], 1))
            all.push_back({Kind::Tip, surface.points[vertex], surface.points[vertex]});
    }

    std::vector<Bvh::Entry> entries;
    entries.reserve(all.size());
    for (const Feature& feature : all)
        entries.push_back({quint32(entries.size()), Bounds(feature.from).extend(feature.to)});
    tree.build(entries);
}

}  // namespace grip3d
