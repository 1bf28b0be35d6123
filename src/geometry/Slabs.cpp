#include "geometry/Slabs.h"

#include <algorithm>

namespace grip3d {

// Satisfies the most violated slab, then continues in the remaining directions. That takes at most three rounds.
std::optional<Vec3> nearestWithin(Vec3 value, Subspace free, std::span<const Slab> slabs) {
    const double tolerance = 1e-12 * value.norm();
    while (true) {
        const Slab* worst = nullptr;
        double excess = 0;
        for (const Slab& slab : slabs) {
            const double height = slab.direction.dot(value);
            const double over = height - std::clamp(height, slab.low, slab.high);
            if (std::abs(over) > std::max(std::abs(excess), tolerance + 1e-12 * std::abs(height))) {
                worst = &slab;
                excess = over;
            }
        }
        if (!worst)
            return value;
        if (free.isAcross(worst->direction))
            return std::nullopt;
        const Vec3 way = free.project(worst->direction);
        value -= way * (excess / way.dot(worst->direction));
        free.remove(worst->direction);
    }
}

}  // namespace grip3d
