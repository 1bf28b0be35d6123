#include "manipulation/PositionLimits.h"

namespace grip3d {

void PositionLimits::add(const Slab& slab, const Vec3& origin) {
    Direction& along = m_directions[{slab.direction.x(), slab.direction.y(), slab.direction.z()}];
    along.low = std::max(along.low, slab.low);
    along.high = std::min(along.high, slab.high);
    if (slab.low == slab.high)
        along.locked.push_back(origin);
    else
        along.ranges.push_back({origin, slab.low, slab.high});
}

// A motion that keeps some points from moving along a direction does so for all points that they span.
void PositionLimits::dropImpliedLocks() {
    for (auto& [key, along] : m_directions) {
        if (along.locked.size() <= 4)
            continue;
        std::vector<Vec3> spanning{along.locked.front()};
        for (Subspace unspanned; spanning.size() < 4;) {
            const auto beyond = [&](const Vec3& origin) { return unspanned.project(origin - spanning.front()); };
            const Vec3 farthest =
                std::ranges::max(along.locked, {}, [&](const Vec3& each) { return beyond(each).squaredNorm(); });
            unspanned.remove(beyond(farthest));
            spanning.push_back(farthest);
        }
        along.locked = std::move(spanning);
    }
}

void PositionLimits::appendSlabs(const Displacement& proposed, std::vector<Slab>& slabs) const {
    const bool movesOrigins = proposed.pivot() && (proposed.rotates() || proposed.scales());
    for (const auto& [key, along] : m_directions) {
        const Vec3 direction(key.data());
        if (!movesOrigins) {
            slabs.push_back({direction, along.low, along.high});
            continue;
        }
        // Rotating or scaling about a pivot also moves the origins, and the translation has to compensate.
        const auto append = [&](const Range& range) {
            const Vec3 swing = proposed.offsetAt(range.origin) - proposed.motion().translation;
            const double used = direction.dot(swing);
            const double slack = 1e-9 * swing.norm();
            slabs.push_back({direction, range.low - used - slack, range.high - used + slack});
        };
        std::ranges::for_each(along.ranges, append);
        for (const Vec3& origin : along.locked)
            append({origin, 0, 0});
    }
}

}  // namespace grip3d
