#include <grip3d/Limits.h>

#include "model/Twist.h"

namespace grip3d {

Vec3 Limits::twistOf(const Transform& transform) const {
    const bool isOpen = rotationRange.isEmpty();
    Vec3 twist;
    for (int i = 0; i < 3; ++i)
        twist[i] =
            likeliestTurn(degrees(twistAbout(i, transform.rotation)), transform.winding[i],
                          isOpen ? -infinity : rotationRange.min()[i], isOpen ? infinity : rotationRange.max()[i]);
    return twist;
}

bool Limits::isValid() const {
    return isRangeOrEmpty(positionRange) && isRangeOrEmpty(rotationRange) && isRangeOrEmpty(scaleRange) &&
           isRangeOrEmpty(enclosure);
}

bool operator==(const Limits& a, const Limits& b) {
    return a.lockedMove == b.lockedMove && a.lockedRotation == b.lockedRotation && a.lockedScale == b.lockedScale &&
           isSameBox(a.positionRange, b.positionRange) && isSameBox(a.rotationRange, b.rotationRange) &&
           isSameBox(a.scaleRange, b.scaleRange) && a.uniformScaleOnly == b.uniformScaleOnly &&
           isSameBox(a.enclosure, b.enclosure) && a.restsOnGround == b.restsOnGround;
}

}  // namespace grip3d
