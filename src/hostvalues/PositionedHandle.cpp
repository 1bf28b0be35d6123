#include <grip3d/PositionedHandle.h>

#include "base/Misuse.h"
#include "geometry/Slabs.h"

namespace grip3d {

void PositionedHandle::setRange(const Bounds& range) {
    if (!require(isRangeOrEmpty(range) && (!range.isEmpty() || range.min() == Bounds().min()),
                 "PositionedHandle::setRange", "a range must run from low to high:", Vec3(range.min()),
                 Vec3(range.max())) ||
        isSameBox(range, m_range))
        return;
    m_range = range;
    update();
}

Vec3 PositionedHandle::limited(const Vec3& position) const {
    return m_range.isEmpty() ? position : clampedTo(m_range, position);
}

HandlePart PositionedHandle::positionPart(HandleShape shape, const HandleTracker& tracker,
                                          std::function<QVariant(const Vec3&)> valueAt) const {
    const auto slide = [tracker, range = m_range, valueAt = std::move(valueAt)](const Vec3& coordinates) {
        const Vec3 wanted = tracker.pointAt(coordinates);
        if (range.isEmpty() || tracker.count() == 3)
            return valueAt(wanted);
        const Vec3 start = tracker.pointAt(tracker.coordinates);
        std::array<Slab, 3> sides;
        for (int i = 0; i < 3; ++i)
            sides[i] = {Vec3::Unit(i), range.min()[i] - start[i], range.max()[i] - start[i]};
        const Subspace free(frameAlong(tracker.first, tracker.second), firstAxes(tracker.count()));
        return valueAt(range.contains(wanted)
                           ? wanted
                           : start + nearestWithin(wanted - start, free, sides).value_or(Vec3::Zero()));
    };
    return {shape, tracker, slide};
}

}  // namespace grip3d
