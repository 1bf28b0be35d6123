// The geometry of mates: two flat faces that are flush, or two round shapes that are coaxial.
#pragma once

#include <grip3d/Manipulator.h>

#include "manipulation/Freedom.h"
#include "scene/SceneShapes.h"

namespace grip3d {

/// A mate that an edit is to make. What belongs to the moving part is where it was at the start of the edit.
struct Mate {
    bool isFlush() const { return moving.kind == AnalyticShape::Kind::Plane; }

    ShapeOnMesh moving, fixed;
    Vec3 direction;  // that the moving shape is to have
    Vec3 anchor;     // a point of the moving part
    Vec3 goal;       // to which the anchor comes as near as the mate allows
    double size;     // of the moving part
};

/// How a part gets into a mate when other parts can stop it.
enum class MateApproach {
    FromViewer,  // a pin comes in from the side that the user sees, as it would in the real world
    Nearest      // from whichever side lets it get nearest to its goal
};

inline bool canMate(const AnalyticShape& a, const AnalyticShape& b) {
    return a.isRound() ? b.isRound() : a.kind == AnalyticShape::Kind::Plane && b.kind == a.kind;
}

/// See Mate::direction.
Vec3 matedDirection(const AnalyticShape& moving, const AnalyticShape& fixed, MateSense sense);
/// Whether two shapes of a part of `size` are flush or coaxial, in either sense.
bool areMated(const AnalyticShape& moving, const AnalyticShape& fixed, double size);

/// What a mate may use to align a part.
struct Mobility {
    Subspace moves, turns;
    std::optional<Vec3> axisPoint;  // through which a rotation must go
};
/// Returns the smallest rotation about `pivot` that makes the mate, and its translation. If there is none, the result
/// is a motion that does not make it.
Motion motionFor(const Mate& mate, const Vec3& pivot, const Mobility& mobility);

/// What is left of `before`, or of all motions, once a part is mated to `fixed`.
Freedom freedomAfter(const std::optional<Freedom>& before, const AnalyticShape& fixed);

}  // namespace grip3d
