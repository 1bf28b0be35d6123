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

    /// A box, cut down to a slab about the mean plane of its triangles. The box alone would be too loose on a face that
    /// lies askew or is curved.
    struct Volume {
        Vector center, half, normal;
        double low, high;
    };
    struct Node {
        /// Contains the triangles at any inset up to the largest.
        Volume volumeAt(double inset) const {
            const auto times = [inset](const Triple<float>& rate) { return Vector{rate.x, rate.y, rate.z} * inset; };
            return {volume.center + times(centerRate), volume.half + times(halfRate), volume.normal,
                    volume.low + double(lowRate) * inset, volume.high + double(highRate) * inset};
        }

        Volume volume;  // without an inset
        Triple<float> centerRate = {}, halfRate = {};
        float lowRate = 0, highRate = 0;
        quint32 first = 0;  // the second child, or a leaf's first triangle; the first child is the next node
        quint32 count = 0;  // of a leaf's triangles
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

    Vector vertexAt(quint32 index, double inset) const {
        const Triple<float>& step = inward[index];
        return Vector::of(points[index]) + Vector{step.x, step.y, step.z} * inset;
    }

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
