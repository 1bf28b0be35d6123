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

/// Moves `value` along `free` by as little as puts it in all slabs. Returns nothing if that is not possible.
std::optional<Vec3> nearestWithin(const Vec3& value, const Subspace& free, std::span<const Slab> slabs);

}  // namespace grip3d
