#pragma once

#include "geometry/Bvh.h"
#include "model/Surface.h"

namespace grip3d {

/// The snap targets of a surface: creases, borders, circle centres and cone tips.
struct Features {
    enum class Kind { Edge, Center, Tip };
    struct Feature {
        Kind kind;
        Vec3 from, to;  // equal, unless it is an edge
    };

    explicit Features(const Surface& surface);

    std::vector<Feature> all;
    Bvh tree;
};

}  // namespace grip3d
