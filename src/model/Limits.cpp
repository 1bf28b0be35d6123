#include <grip3d/Limits.h>

#include "model/Twist.h"

namespace grip3d {

Vec3 Limits::twistOf(const Transform& transform) const {
    constexpr double tolerance = 1e-6;
    Vec3 twist;
    for (int i = 0; i < 3; ++i) {
        const double hint = transform.winding[i];
        twist[i] = hint + std::remainder(degrees(twistAbout(i, transform.rotation)) - hint, 360);
        if (rotationRange.isEmpty() || (hint != 0 && std::abs(twist[i] - hint) < tolerance))
            continue;
        const auto excess = [&](double angle) {
            return angle - std::clamp(angle, rotationRange.min()[i] - tolerance, rotationRange.max()[i] + tolerance);
        };
        // The angles on both sides of the nearer end of the range.
        const double outside = twist[i] - 360 * std::trunc(excess(twist[i]) / 360);
        const double beyond = outside - std::copysign(360, excess(outside));
        twist[i] = std::abs(excess(beyond)) < std::abs(excess(outside)) ? beyond : outside;
    }
    return twist;
}

bool Limits::isValid() const {
    const auto isUsable = [](const Bounds& range) {
        const auto low = range.min().array();
        const auto high = range.max().array();
        return (low > high).all() || (low <= high && low <= largestValue && high >= -largestValue).all();
    };
    return isUsable(positionRange) && isUsable(rotationRange) && isUsable(scaleRange);
}

bool operator==(const Limits& a, const Limits& b) {
    return a.lockedMove == b.lockedMove && a.lockedRotation == b.lockedRotation && a.lockedScale == b.lockedScale &&
           isSameBox(a.positionRange, b.positionRange) && isSameBox(a.rotationRange, b.rotationRange) &&
           isSameBox(a.scaleRange, b.scaleRange) && a.uniformScaleOnly == b.uniformScaleOnly;
}

}  // namespace grip3d
