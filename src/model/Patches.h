#pragma once

#include <grip3d/AnalyticShape.h>

#include "model/Surface.h"

namespace grip3d {

/// The flat, cylindrical and conical parts of a surface. Unlike Faces, they also end where the surface goes on
/// smoothly, as a flat face does into a fillet.
struct GRIP3D_PRIVATE_EXPORT Patches {
    static constexpr quint32 none = ~0U;
    struct Patch {
        AnalyticShape shape;
        /// For a round patch, the least distance of its triangles from the axis, as a fraction of the radius.
        double apothem = 1;
    };

    explicit Patches(const Surface& surface);

    std::vector<Patch> all;
    std::vector<quint32> ofTriangle;
};

}  // namespace grip3d
