#include "model/Twist.h"

namespace grip3d {
namespace {

// The two components of `value` that hold the twist of rotations near `rotation`.
std::complex<double> twistPart(const Quat& value, int axis, const Quat& rotation) {
    // With the axis upside down, the turn about it shows in the other two components.
    if (std::hypot(rotation.w(), rotation.vec()[axis]) < 1e-6)
        return {value.vec()[(axis + 1) % 3], -value.vec()[(axis + 2) % 3]};
    return {value.w(), value.vec()[axis]};
}

}  // namespace

double twistAbout(int localAxis, const Quat& rotation) {
    return 2 * std::arg(twistPart(rotation, localAxis, rotation));
}

double likeliestTurn(double angle, double hint, double low, double high) {
    constexpr double tolerance = 1e-6;
    const double nearest = hint + std::remainder(angle - hint, 360);
    if (hint != 0 && std::abs(nearest - hint) < tolerance)
        return nearest;
    const auto excess = [&](double each) { return each - std::clamp(each, low - tolerance, high + tolerance); };
    // The angles on both sides of the nearer end of the range.
    const double outside = nearest - 360 * std::trunc(excess(nearest) / 360);
    const double beyond = outside - std::copysign(360, excess(outside));
    return std::abs(excess(beyond)) < std::abs(excess(outside)) ? beyond : outside;
}

bool hasTwistRange(const Limits& limits, int localAxis) {
    const Bounds& range = limits.rotationRange;
    return !range.isEmpty() && !limits.lockedRotation.testFlag(axisAt(localAxis)) &&
           (std::isfinite(range.min()[localAxis]) || std::isfinite(range.max()[localAxis]));
}

Vec3 windingFor(const Limits& limits, const Vec3& twist) {
    Vec3 winding = Vec3::Zero();
    for (int i = 0; i < 3; ++i) {
        // A margin of one degree keeps rounding from deciding between 180 and -180.
        if (hasTwistRange(limits, i) && limits.rotationRange.sizes()[i] > 359 && std::abs(twist[i]) > 179)
            winding[i] = twist[i];
    }
    return winding;
}

TwistPath::TwistPath(const Quat& start, int localAxis, const Vec3& rotationAxis)
    : m_direction(twistPart(Quat(0, rotationAxis.x(), rotationAxis.y(), rotationAxis.z()) * start, localAxis, start) /
                  twistPart(start, localAxis, start)) {}

double TwistPath::changeAt(double angle) const {
    if (std::abs(m_direction.imag()) < 1e-9)
        return 0;
    // Each whole turn adds one to the twist.
    const double rest = wrapped(angle);
    return 2 * std::arg(std::cos(rest / 2) + std::sin(rest / 2) * m_direction) +
           (angle - rest) * std::copysign(1, m_direction.imag());
}

double TwistPath::angleFor(double change) const {
    const double rest = wrapped(change);
    const double sine = std::sin(rest / 2) / m_direction.imag();
    return 2 * std::atan2(sine, std::cos(rest / 2) - sine * m_direction.real()) +
           (change - rest) * std::copysign(1, m_direction.imag());
}

}  // namespace grip3d
