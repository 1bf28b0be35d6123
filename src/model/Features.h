#pragma once

#include "geometry/Bvh.h"
#include "model/Surface.h"

namespace grip3d {

/// What a person would snap to on a surface: its creases and borders, the centres of its circles and its tips.
struct Features {
    enum class Kind { Edge, Center, Tip };
    struct Feature {
        Kind kind;
        Vec3 from, to;  // the same, unless it is an edge
    };

    explicit Features(const Surface& surface);

    std::vector<Feature> all;
    Bvh tree;
};

}  // namespace grip3d
