#include "geometry/Slabs.h"

#include <algorithm>
#include <vector>

namespace grip3d {
namespace {

double excessOver(const Slab& slab, const Vec3& value, double tolerance) {
    const double height = slab.direction.dot(value);
    const double excess = height - std::clamp(height, slab.low, slab.high);
    return std::abs(excess) > tolerance + 1e-12 * std::abs(height) ? excess : 0;
}

// If the best value for some slabs lies outside the next, the best for all of them lies on that one's boundary.
std::optional<Vec3> nearestWithinFew(const Vec3& value, const Subspace& free, std::span<const Slab> slabs,
                                     double tolerance) {
    std::optional<Vec3> best = value;
    for (size_t i = 0; best && i < slabs.size(); ++i) {
        const Slab& slab = slabs[i];
        const double excess = excessOver(slab, *best, tolerance);
        if (excess == 0)
            continue;
        if (free.isAcross(slab.direction))
            return std::nullopt;
        const Vec3 way = free.project(slab.direction);
        const double over = slab.direction.dot(value) - (excess > 0 ? slab.high : slab.low);
        Subspace boundary = free;
        boundary.remove(slab.direction);
        best = nearestWithinFew(value - way * (over / way.dot(slab.direction)), boundary, slabs.first(i), tolerance);
    }
    return best;
}

}  // namespace

// Few of the slabs matter. The most violated one joins them, until there is none.
std::optional<Vec3> nearestWithin(const Vec3& value, const Subspace& free, std::span<const Slab> slabs) {
    constexpr size_t mostThatMatter = 32;
    const double tolerance = 1e-12 * value.norm();
    std::vector<Slab> active;
    for (std::optional<Vec3> best = value; best && active.size() < mostThatMatter;) {
        const auto violation = [&](const Slab& slab) { return std::abs(excessOver(slab, *best, tolerance)); };
        const auto worst = std::ranges::max_element(slabs, {}, violation);
        if (worst == slabs.end() || violation(*worst) == 0)
            return best;
        active.push_back(*worst);
        best = nearestWithinFew(value, free, active, tolerance);
    }
    return std::nullopt;
}

}  // namespace grip3d
