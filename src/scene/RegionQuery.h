#pragma once

#include "geometry/Sections.h"
#include "scene/SceneData.h"

namespace grip3d {

/// The points on the inner side of a plane.
struct HalfSpace {
    Vec3 point, inward;
};

enum class Overlap { Enclosed, Touched };

/// A convex region. What the sections remove does not count.
struct Region {
    std::vector<HalfSpace> sides;
    Overlap overlap;
    const Sections& sections;
};

/// Returns the visible objects whose surface is inside a convex region, or overlaps it. What a click would select as
/// one unit counts as one object.
QList<ObjectId> objectsIn(const SceneData& scene, const Region& region);
/// Likewise for the faces, edges or vertices of those objects, hidden behind others or not.
QList<Element> elementsIn(const SceneData& scene, const Region& region, Element::Kind kind);

}  // namespace grip3d
