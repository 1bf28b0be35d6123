// Two triangles in space. Contact calls these thousands of times in one update, so they use plain scalars.
#pragma once

#include "geometry/Triple.h"

#include <array>
#include <optional>

namespace grip3d {

using Corners = std::array<Triple<double>, 3>;

struct NearestPoints {
    Triple<double> first, second;
    /// The unit direction from the second point to the first. It is taken from the faces or edges that they lie on,
    /// and so stays exact when the distance is tiny.
    Triple<double> normal;
    double distance;
};

/// The result holds for triangles that do not cross each other.
NearestPoints nearestPoints(const Corners& first, const Corners& second);

/// Where the line `from + t * span` passes through a triangle. `t` is infinite if it misses.
struct Crossing {
    double t;
    bool isFromBehind;
};
Crossing crossingOf(const Triple<double>& from, const Triple<double>& span, const Corners& triangle);

/// Returns a point at which an edge of one triangle passes through the other, if there is one.
std::optional<Triple<double>> piercingPoint(const Corners& first, const Corners& second);

inline Triple<double> areaNormalOf(const Corners& triangle) {
    return (triangle[1] - triangle[0]).cross(triangle[2] - triangle[0]);
}

}  // namespace grip3d
