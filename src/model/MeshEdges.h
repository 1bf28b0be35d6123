#pragma once

#include "model/Surface.h"

#include <algorithm>

namespace grip3d {

/// One triangle's side of an edge.
struct HalfEdge {
    quint32 end, triangle;
    float winding;  // 1 or -1; opposite for two triangles that are wound consistently
};

/// An edge between two welded vertices. Triangles without area do not count.
struct MeshEdge {
    quint32 from, to;
    std::span<const HalfEdge> sides;
    /// Whether it is a border, a crease, between two given faces, or shared by more than two triangles.
    bool isSharp;
};

/// Calls `visit` for each MeshEdge whose lower vertex `counts`.
template <typename Counts, typename Visit>
void forEachEdge(const Surface& surface, Counts counts, Visit visit) {
    if (surface.isStrokes())
        return;
    std::vector<Eigen::Vector3f> normals(surface.triangleCount());
    for (size_t i = 0; i < normals.size(); ++i)
        normals[i] = surface.triangleNormal(i).normalized().cast<float>();
    const auto vertexAt = [&](size_t corner) { return surface.welded(surface.indices[corner]); };
    const CornerTable table(surface.weldedCount, surface.indices.size(), [&](size_t corner) {
        return counts(vertexAt(corner)) ? vertexAt(corner) : surface.weldedCount;
    });
    const auto isSmooth = [&](const HalfEdge& a, const HalfEdge& b) {
        return -a.winding * b.winding * normals[a.triangle].dot(normals[b.triangle]) > float(creaseCosine) &&
               (surface.faceIds.empty() || surface.faceIds[a.triangle] == surface.faceIds[b.triangle]);
    };
    std::vector<HalfEdge> halfEdges;
    for (quint32 vertex = 0; vertex < surface.weldedCount; ++vertex) {
        halfEdges.clear();
        for (const quint32 corner : table.at(vertex)) {
            const quint32 triangle = corner / 3;
            for (const quint32 step : {1U, 2U}) {
                const quint32 end = vertexAt(3 * triangle + (corner + step) % 3);
                if (end > vertex && !normals[triangle].isZero())
                    halfEdges.push_back({end, triangle, step == 1 ? 1.0F : -1.0F});
            }
        }
        std::ranges::sort(halfEdges, {}, &HalfEdge::end);
        for (auto first = halfEdges.begin(), last = first; first != halfEdges.end(); first = last) {
            last = std::find_if(first, halfEdges.end(), [&](const HalfEdge& each) { return each.end != first->end; });
            visit(MeshEdge{vertex, first->end, {first, last}, last - first != 2 || !isSmooth(first[0], first[1])});
        }
    }
}

}  // namespace grip3d
