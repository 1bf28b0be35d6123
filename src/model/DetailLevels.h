#pragma once

#include "model/Surface.h"

namespace grip3d {

class MeshData;

/// The levels of detail of a surface, from fine to coarse, for drawing it while it or the view moves. They are index
/// lists that share the mesh's drawn vertices.
struct DetailLevels {
    struct Level {
        std::vector<quint32> indices;
        double error;  // its distance from the surface, in radii of the mesh
    };

    explicit DetailLevels(const MeshData& mesh);

    std::vector<Level> levels;
};

}  // namespace grip3d
