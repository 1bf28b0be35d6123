#pragma once

#include "geometry/Subspace.h"

#include <vector>

namespace grip3d {

/// The rigid motions that mates leave a part: at most one axis of rotation, and some directions.
struct Freedom {
    Subspace moves() const {
        Subspace free;
        for (const Vec3& direction : blocked)
            free.remove(direction);
        return free;
    }
    Subspace turns() const {
        return Subspace(frameAlong(axis.value_or(Vec3::UnitX()), Vec3::Zero()), axis ? XAxis : Axes());
    }

    std::vector<Vec3> blocked;  // orthonormal
    std::optional<Vec3> axis;
    std::optional<Vec3> axisPoint;  // unless the axis may be anywhere
};

}  // namespace grip3d
