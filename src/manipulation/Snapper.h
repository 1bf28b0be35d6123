#pragma once

#include "manipulation/EditEngine.h"

namespace grip3d {

struct SnappedMotion {
    Motion motion;
    std::optional<Snap> snap;
};

/// Snaps one motion to steps and targets.
struct Snapper {
    SnappedMotion snapped(const Motion& motion) const;

    const Session& session;
    const Camera& camera;
    const Sight& sight;
    const ManipulatorSettings& settings;
    const Constraint& constraint;
    Quat frame;    // of the constraint
    Vec3 localUp;  // the direction that is aligned with a face, at the start

private:
    Motion stepped(Motion motion) const;
    Motion steppedOn(Gauge& gauge, const Motion& motion) const;
    std::optional<Snap> targetNear(const Vec3& point) const;
    /// The direction along which an object stands on `target`.
    std::optional<Vec3> upAt(const Snap& target) const;
};

}  // namespace grip3d
