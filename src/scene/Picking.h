#pragma once

#include "scene/SceneData.h"

namespace grip3d {

enum class Among { All, Resting };

struct SurfaceHit : Hit {
    Slot slot;
    std::optional<quint32> triangle;  // none where the host's hook answered
};

/// The nearest surface before `reach`, along a ray whose direction has unit length.
std::optional<SurfaceHit> pickNearest(SceneData& scene, const Ray& ray, Among among, double reach = infinity);

/// The distance to the nearest object whose box does not hold `point`; infinity if there is none.
double clearanceAt(SceneData& scene, const Vec3& point);

/// The points on the inner side of a plane.
struct HalfSpace {
    Vec3 point, inward;
};
enum class Overlap { Enclosed, Touched };

/// The visible objects whose own surface lies within, or reaches into, a convex region. The surface of a sealed one
/// includes its descendants'.
QList<ObjectId> objectsIn(const SceneData& scene, const std::vector<HalfSpace>& region, Overlap overlap);

}  // namespace grip3d
