#pragma once

#include "scene/SceneData.h"

namespace grip3d {

/// The points on the inner side of a plane.
struct HalfSpace {
    Vec3 point, inward;
};

enum class Overlap { Enclosed, Touched };

/// The visible objects whose own surface lies within, or reaches into, a convex region. The surface of a sealed one
/// includes its descendants'.
QList<ObjectId> objectsIn(const SceneData& scene, const std::vector<HalfSpace>& region, Overlap overlap);

}  // namespace grip3d
