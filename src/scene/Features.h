#pragma once

#include "geometry/BoxTree.h"
#include "scene/Surface.h"

namespace grip3d {

/// What a person would snap to on a surface: its creases and borders, and the centres of its circles.
struct Features {
    enum class Kind { Edge, Center };
    struct Feature {
        Kind kind;
        Vec3 from, to;  // the same for a centre
    };

    explicit Features(const Surface& surface);

    std::vector<Feature> all;
    BoxTree tree;
};

}  // namespace grip3d
