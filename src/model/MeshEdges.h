#pragma once

#include "model/Surface.h"

#include <functional>

namespace grip3d {

/// One triangle's side of an edge.
struct HalfEdge {
    quint32 end, triangle;
    /// The triangle's unit normal, reversed if the triangle runs along the edge from its higher vertex. So it is
    /// opposite for two triangles that continue each other, and equal for two that lie on each other.
    Eigen::Vector3f normal;
};

/// An edge between two welded vertices.
struct MeshEdge {
    quint32 from, to;
    std::span<const HalfEdge> sides;
    /// The cosine of the angle by which the surface bends. It is -1 on a border, and where over two sheets meet.
    double bendCosine;
    /// Whether it is a border, a crease, between two given faces, or shared by more than two sheets.
    bool isSharp;
};

/// Calls `visit` for each edge. If `counted` is not empty, it skips those whose lower vertex has a zero there.
///
/// Real meshes have duplicate triangles, and slivers that close a seam. Triangles that lie on each other count as one
/// sheet, and a sliver counts as a part of the triangle beside it.
void forEachEdge(const Surface& surface, std::span<const char> counted,
                 const std::function<void(const MeshEdge&)>& visit);

}  // namespace grip3d
