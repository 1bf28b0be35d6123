#pragma once

#include <grip3d/Enums.h>

namespace grip3d {

/// The plane that parts rest on, and in which the grid is drawn.
struct Ground {
    UpAxis up = ZUp;
    double height = 0;
    bool operator==(const Ground&) const = default;
};

}  // namespace grip3d
