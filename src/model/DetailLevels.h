#pragma once

#include "model/Surface.h"

namespace grip3d {

/// Ever coarser index lists over a surface's own vertices, for drawing it while it or the view moves.
struct DetailLevels {
    struct Level {
        std::vector<quint32> indices;
        double error;  // how far it strays from the surface, in radii of the mesh
    };

    explicit DetailLevels(const Surface& surface);

    std::vector<Level> levels;
};

}  // namespace grip3d
