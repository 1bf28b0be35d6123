#include "model/Faces.h"

#include "geometry/DisjointSets.h"
#include "model/MeshEdges.h"

namespace grip3d {
namespace {

// Shading has split every vertex on a crease. Only those need their edges compared, which spares most of a large scan.
DisjointSets::Groups regionsOf(const Surface& surface) {
    constexpr quint32 none = ~0U;
    std::vector<char> isCreased(surface.weldedCount, 0);
    for (const quint32 vertex : surface.splitFrom)
        isCreased[vertex] = 1;
    DisjointSets regions(surface.triangleCount());
    std::vector<quint32> triangleAt(surface.weldedCount, none);
    std::vector<quint32> slivers;
    for (quint32 triangle = 0; triangle < surface.triangleCount(); ++triangle) {
        const std::span<const quint32> corners = std::span(surface.indices).subspan(3 * size_t(triangle), 3);
        const auto isOnCrease = [&](quint32 vertex) { return isCreased[surface.welded(vertex)] != 0; };
        if (std::ranges::any_of(corners, isOnCrease) && surface.triangleNormal(triangle) == Vec3::Zero()) {
            slivers.push_back(triangle);
            continue;
        }
        for (const quint32 corner : corners) {
            quint32& first = triangleAt[surface.welded(corner)];
            if (first == none)
                first = triangle;
            else if (!isOnCrease(corner))
                regions.join(first, triangle);
        }
    }
    std::vector<char> isJoined(slivers.empty() ? 0 : surface.triangleCount(), 0);
    if (!surface.splitFrom.empty()) {
        forEachEdge(surface, isCreased, [&](const MeshEdge& edge) {
            for (const HalfEdge& side : edge.sides.first(edge.isSharp ? 0 : edge.sides.size())) {
                regions.join(edge.sides.front().triangle, side.triangle);
                if (!slivers.empty())
                    isJoined[side.triangle] = 1;
            }
        });
    }
    // A triangle without area would otherwise count as a face.
    const quint32 anyTriangle = slivers.empty() ? none : std::ranges::min(triangleAt);
    for (const quint32 triangle : slivers) {
        const quint32 neighbour = triangleAt[surface.welded(surface.indices[3 * size_t(triangle)])];
        if (!isJoined[triangle])
            regions.join(triangle, neighbour != none ? neighbour : anyTriangle);
    }
    return std::move(regions).numbered();
}

}  // namespace

Faces::Faces(const Surface& surface) : m_ofTriangle(surface.faceIds) {
    if (surface.isStrokes())
        return;
    if (!surface.faceIds.empty()) {
        m_count = qsizetype(std::ranges::max(surface.faceIds)) + 1;
        return;
    }
    DisjointSets::Groups regions = regionsOf(surface);
    m_count = regions.count;
    if (m_count > 1)
        m_ofTriangle = m_regions = std::move(regions.ofItem);
}

}  // namespace grip3d
