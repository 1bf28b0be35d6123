#pragma once

#include <grip3d/AnalyticShape.h>

#include "geometry/Triple.h"
#include "model/Surface.h"

namespace grip3d {

class MeshData;

/// A mesh as contact sees it: a binary BVH over its triangles, each of which can be moved a little into the material.
///
/// Parts that touch have no distance and no side to be on. Once their surfaces are inset, they have both, and so they
/// slide on each other like any two parts with a gap between them.
struct ContactTree {
    using Vector = Triple<double>;
    /// The inset of a moving part, as a fraction of its size.
    static constexpr double relativeInset = 2e-5;
    /// At a sharp corner, a vertex moves by up to this many insets.
    static constexpr double longestInward = 3;

    /// A box, cut down to a slab about the mean plane of its triangles. The box alone would be too loose where large
    /// faces lie on each other.
    struct Node {
        Vector center, half, normal;
        double low, high;
        float inwardLow, inwardHigh;  // the range of `inward` along the normal
        quint32 first;                // the second child, or a leaf's first triangle; the first child is the next node
        quint32 count;                // of a leaf's triangles
    };
    /// The flat sides of a hole stick out into the cylinder that they stand for, where a pin of the same radius would
    /// hit them. This moves a vertex so far from the axis that they no longer do.
    struct Widening {
        Vector offset;
        quint32 hole;
    };
    struct Hole {
        AnalyticShape shape;
        double apothem;
    };
    static constexpr quint32 noWidening = ~0U;

    explicit ContactTree(const MeshData& mesh);

    const std::vector<Vec3>& points;
    std::vector<Node> nodes;
    std::vector<std::array<quint32, 3>> triangles;  // of welded vertices
    /// For each vertex, the step that moves all faces at it inwards by one.
    std::vector<Triple<float>> inward;
    /// The largest inset that leaves the mesh its shape. It is small for a foil.
    double largestInset = 0;
    /// 1 or -1 for a solid whose triangles face outwards or inwards, and 0 for an open surface.
    int solidSign = 0;
    std::vector<quint32> shellVertices;  // one of each connected component

    std::vector<Hole> holes;
    std::vector<AnalyticShape> pins;
    std::vector<Widening> widenings;
    std::vector<quint32> wideningOf;  // by vertex; empty without holes
};

}  // namespace grip3d
