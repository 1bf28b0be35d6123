#pragma once

#include "geometry/Subspace.h"

#include <optional>
#include <span>

namespace grip3d {

/// A limit on the dot product of a vector with `direction`.
struct Slab {
    Vec3 direction;
    double low, high;
};

/// Moves `value` along `free` until it lies in all slabs. Returns nothing if that is not possible.
std::optional<Vec3> nearestWithin(Vec3 value, Subspace free, std::span<const Slab> slabs);

}  // namespace grip3d
