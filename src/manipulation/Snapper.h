#pragma once

#include <grip3d/Camera.h>
#include <grip3d/Manipulator.h>

#include "manipulation/Limiter.h"

namespace grip3d {

struct SnappedMotion {
    Motion motion;
    std::optional<Snap> snap;
};

/// Snaps one motion to steps and targets.
struct Snapper {
    SnappedMotion snapped(const Motion& motion) const;

    SceneData& scene;
    const Camera& camera;
    const ManipulatorSettings& settings;
    const Constraint& constraint;
    const Limiter& limiter;
    Quat frame;    // of the constraint
    Vec3 pivot;    // at the start
    Vec3 base;     // the point that lands on a target, at the start
    Vec3 localUp;  // the direction that is aligned with a face, at the start

private:
    Motion stepped(Motion motion) const;
    std::optional<Snap> targetNear(const Vec3& point) const;
};

}  // namespace grip3d
