#pragma once

#include "geometry/Slabs.h"
#include "scene/Displacement.h"

#include <map>

namespace grip3d {

/// How far the origins of objects that share a motion may move. Limits along the same direction are merged, so that
/// locks, and ranges under a translation, cost the same for any number of objects.
class PositionLimits {
public:
    /// The motion of `origin` must stay within `slab`.
    void add(const Slab& slab, const Vec3& origin);
    /// Call it after adding many.
    void dropImpliedLocks();
    bool isEmpty() const { return m_directions.empty(); }
    /// Appends the slabs that the translation of `proposed` must lie in.
    void appendSlabs(const Displacement& proposed, std::vector<Slab>& slabs) const;

private:
    struct Range {
        Vec3 origin;
        double low, high;
    };
    struct Direction {
        std::vector<Range> ranges;
        std::vector<Vec3> locked;
        double low = -infinity, high = infinity;  // of all together
    };

    std::map<std::array<double, 3>, Direction> m_directions;
};

}  // namespace grip3d
