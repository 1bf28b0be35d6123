#pragma once

#include "scene/SceneData.h"

namespace grip3d {

/// The distance to the nearest object whose box does not hold `point`; infinity if there is none.
double distanceToNextObject(SceneData& scene, const Vec3& point);

/// The radius, up to `limit`, of a ball round `point` that no visible surface reaches into, with an edit in progress
/// too. Where the largest such ball would take long to find, it is a smaller one.
double clearanceAt(SceneData& scene, const Vec3& point, double limit);

}  // namespace grip3d
