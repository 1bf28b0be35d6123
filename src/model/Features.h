#pragma once

#include "geometry/Bvh.h"
#include "model/Surface.h"

#include <grip3d/AnalyticShape.h>

namespace grip3d {

/// The edges of a surface, and its other snap targets: circle centres and cone tips.
struct Features {
    enum class Kind { Edge, Center, Tip };
    static constexpr quint32 noCircle = ~0U;
    struct Feature {
        Kind kind;
        Vec3 from, to;                      // equal, unless it is a piece of an edge
        std::array<quint32, 2> vertices{};  // of `from` and `to`, unless it is a centre
        quint32 edge = 0;
        quint32 circle = noCircle;  // whose centre or piece it is
    };
    /// A side of a triangle that lies on a sharp edge.
    struct Side {
        quint32 triangle, from, to;
    };

    explicit Features(const Surface& surface);

    qsizetype edgeCount() const { return std::ssize(edgeStarts) - 1; }
    /// The straight pieces of one edge, in order.
    std::span<const Feature> edge(qsizetype index) const {
        return std::span(all).subspan(edgeStarts[index], edgeStarts[index + 1] - edgeStarts[index]);
    }

    /// The line or circle that an edge follows, if any.
    std::optional<AnalyticShape> shapeOfEdge(qsizetype index) const;

    std::vector<Feature> all;
    std::vector<AnalyticShape> circles;
    std::vector<quint32> edgeStarts;  // where each edge starts in `all`, and where the last one ends
    std::vector<Side> sides;
    Bvh tree;  // over `all`, where a centre has the bounds of its circle
};

}  // namespace grip3d
