// The twist is the part of a rotation that goes about one of the object's own axes. Rotation ranges bound it.
#pragma once

#include "geometry/Math.h"

#include <grip3d/Limits.h>

#include <complex>

namespace grip3d {

/// In radians, up to whole turns.
double twistAbout(int ownAxis, const Quat& rotation);

/// Whether `limits` leave the object free to turn about an own axis, but only within a range.
bool hasTwistRange(const Limits& limits, int ownAxis);

/// The Transform::winding that makes Limits::twistOf() return `twist`. It is zero wherever it can be.
Vec3 windingFor(const Limits& limits, const Vec3& twist);

/// How the twist about one own axis changes while an object turns about a fixed axis, through any number of turns.
/// It only ever rises, or falls, or stays. Angles are in radians.
class TwistPath {
public:
    /// `turnAxis` has unit length, and is given along the parent's axes.
    TwistPath(const Quat& start, int ownAxis, const Vec3& turnAxis);

    double changeAt(double angle) const;
    /// The inverse of changeAt(), for a twist that does change.
    double angleFor(double change) const;

private:
    // The twist is twice the argument of cos(angle / 2) + sin(angle / 2) * m_direction.
    std::complex<double> m_direction;
};

}  // namespace grip3d
