#include "model/MeshEdges.h"

#include "base/Background.h"

#include <algorithm>

namespace grip3d {
namespace {

quint32 vertexAt(const Surface& surface, size_t corner, size_t step = 0) {
    return surface.welded(surface.indices[corner - corner % 3 + (corner + step) % 3]);
}

// A sliver's own normal is only rounding error. It gets that of the triangle across its longest side, or zero if it is
// not needed to close the surface. `slivers` has the corner at which each one's longest side starts.
void mendSlivers(const Surface& surface, std::vector<quint32> slivers, std::vector<Eigen::Vector3f>& normals) {
    std::vector<char> isStart(surface.weldedCount, 0), isSliver(normals.size(), 0);
    for (const quint32 corner : slivers)
        isStart[vertexAt(surface, corner)] = isSliver[corner / 3] = 1;
    const CornerTable table(surface.weldedCount, surface.indices.size(), [&](size_t corner) {
        return isStart[vertexAt(surface, corner)] ? vertexAt(surface, corner) : surface.weldedCount;
    });
    const auto mend = [&](quint32 sliver) {
        // The search would take quadratic time in a large fan.
        const std::span<const quint32> around = table.at(vertexAt(surface, sliver));
        std::optional<Eigen::Vector3f> found;
        for (const quint32 corner : around.first(around.size() <= 256 ? around.size() : 0)) {
            for (const size_t step : {1, 2}) {
                if (isSliver[corner / 3] || normals[corner / 3].isZero() ||
                    vertexAt(surface, corner, step) != vertexAt(surface, sliver, 1))
                    continue;
                const Eigen::Vector3f normal = normals[corner / 3] * (step == 2 ? 1 : -1);
                found = !found || found->dot(normal) > 0.999F ? normal : Eigen::Vector3f::Zero();
            }
        }
        if (found) {
            normals[sliver / 3] = *found;
            isSliver[sliver / 3] = 0;
        }
        return found.has_value();
    };
    // A sliver may lie beside another.
    for (int round = 0; round < 8 && std::erase_if(slivers, mend) > 0; ++round) {
    }
}

std::vector<Eigen::Vector3f> edgeNormalsOf(const Surface& surface) {
    const double precision = surface.precision();
    std::vector<Eigen::Vector3f> normals(surface.triangleCount(), Eigen::Vector3f::Zero());
    std::vector<quint32> slivers;
    for (size_t i = 0; i < normals.size(); ++i) {
        const auto [a, b, c] = surface.triangle(i);
        const Vec3 sides((b - a).squaredNorm(), (c - b).squaredNorm(), (a - c).squaredNorm());
        const Vec3 normal = surface.triangleNormal(i);
        normals[i] = normal.normalized().cast<float>();
        if (sides.minCoeff() > 0 && normal.squaredNorm() < precision * precision * sides.maxCoeff())
            slivers.push_back(quint32(3 * i + dominantIndex(sides)));
    }
    if (!slivers.empty())
        mendSlivers(surface, std::move(slivers), normals);
    return normals;
}

MeshEdge edgeOf(const Surface& surface, quint32 from, std::span<const HalfEdge> sides) {
    const auto isOn = [](const HalfEdge& a, const HalfEdge& b) { return a.normal.dot(b.normal) > 0.9999F; };
    const HalfEdge& first = sides.front();
    const auto second = std::ranges::find_if(sides, [&](const HalfEdge& each) { return !isOn(first, each); });
    if (second == sides.end() ||
        std::ranges::any_of(sides, [&](const HalfEdge& each) { return !isOn(first, each) && !isOn(*second, each); }))
        return {from, first.end, sides, -1, true};
    const auto cosine = double(-first.normal.dot(second->normal));
    const bool isBetweenFaces =
        !surface.faceIds.empty() && surface.faceIds[first.triangle] != surface.faceIds[second->triangle];
    return {from, first.end, sides, cosine, cosine <= creaseCosine || isBetweenFaces};
}

}  // namespace

void forEachEdge(const Surface& surface, std::span<const char> counted,
                 const std::function<void(const MeshEdge&)>& visit) {
    if (surface.isStrokes())
        return;
    const std::vector<Eigen::Vector3f> normals = edgeNormalsOf(surface);
    const CornerTable table(surface.weldedCount, surface.indices.size(), [&](size_t corner) {
        const quint32 vertex = surface.welded(surface.indices[corner]);
        return counted.empty() || counted[vertex] ? vertex : surface.weldedCount;
    });
    std::vector<HalfEdge> halfEdges;
    for (quint32 vertex = 0; vertex < surface.weldedCount; ++vertex) {
        if (vertex % 4096 == 0)
            stopIfCanceled();
        halfEdges.clear();
        for (const quint32 corner : table.at(vertex)) {
            const quint32 triangle = corner / 3;
            for (const size_t step : {1, 2}) {
                if (const quint32 end = vertexAt(surface, corner, step); end > vertex && !normals[triangle].isZero())
                    halfEdges.push_back({end, triangle, normals[triangle] * (step == 1 ? 1 : -1)});
            }
        }
        std::ranges::sort(halfEdges, {}, &HalfEdge::end);
        for (auto first = halfEdges.begin(), last = first; first != halfEdges.end(); first = last) {
            last = std::find_if(first, halfEdges.end(), [&](const HalfEdge& each) { return each.end != first->end; });
            visit(edgeOf(surface, vertex, {first, last}));
        }
    }
}

}  // namespace grip3d
