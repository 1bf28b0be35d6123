// Casts a ray at one mesh, so that it hits what a view draws of it.
#pragma once

#include "geometry/Sections.h"
#include "model/MeshData.h"

namespace grip3d {

struct MeshHit {
    double distance;
    qsizetype triangle;  // -1 for the cap of a section
};

/// `ray` is in the mesh's coordinates. A section has removed all before the distance `from`.
std::optional<MeshHit> castAsDrawn(const MeshData& mesh, const Ray& ray, double from, double reach);

struct StrokeHit {
    Vec3 point;
    double distance;  // along the ray
    double miss;      // from the ray
    qsizetype piece;
};

/// Returns the line or point within `beam` that is nearest to the eye and to `ray`. Both are in world space.
std::optional<StrokeHit> nearestStroke(const Surface& surface, const StrokeIndex& index, const AffineMatrix& world,
                                       const Ray& ray, const Beam& beam, const Sections* sections);

}  // namespace grip3d
