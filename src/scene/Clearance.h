#pragma once

#include "scene/SceneData.h"

namespace grip3d {

/// Returns the distance to the nearest object whose bounding box does not contain `point`, or infinity.
double distanceToNextObject(SceneData& scene, const Vec3& point);

/// Returns a lower bound, up to `limit`, on the distance from `point` to any visible surface. It includes an edit in
/// progress, and is exact unless the search would take too long.
double clearanceAt(SceneData& scene, const Vec3& point, double limit);

}  // namespace grip3d
