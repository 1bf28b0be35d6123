// The twist is the part of a rotation around one of the object's local axes. Rotation ranges limit it.
#pragma once

#include "geometry/Math.h"

#include <grip3d/Limits.h>

#include <complex>

namespace grip3d {

/// In radians, modulo whole turns.
double twistAbout(int localAxis, const Quat& rotation);

/// Of the angles that differ from `angle` by whole turns, returns `hint` if that is one of them and not zero. Otherwise
/// it returns the one in the range that is nearest to `hint`, or else the one nearest to the range. All are in degrees.
double likeliestTurn(double angle, double hint, double low, double high);

/// Whether `limits` leave the object free to turn about a local axis, but only within a range.
bool hasTwistRange(const Limits& limits, int localAxis);

/// The Transform::winding that makes Limits::twistOf() return `twist`. It is zero wherever it can be.
Vec3 windingFor(const Limits& limits, const Vec3& twist);

/// How the twist about one local axis changes while an object turns about a fixed axis, through any number of turns.
/// The change is monotonic. Angles are in radians.
class TwistPath {
public:
    /// `rotationAxis` has unit length, and is in the parent's coordinates.
    TwistPath(const Quat& start, int localAxis, const Vec3& rotationAxis);

    double changeAt(double angle) const;
    /// The inverse of changeAt(), for a twist that does change.
    double angleFor(double change) const;

private:
    // The twist is twice the argument of cos(angle / 2) + sin(angle / 2) * m_direction.
    std::complex<double> m_direction;
};

}  // namespace grip3d
