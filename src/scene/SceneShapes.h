// The analytic shapes of objects, in world space and as they are shown.
#pragma once

#include "model/MeshData.h"
#include "scene/Picking.h"

namespace grip3d {

/// A shape, with the patch of its object's mesh that it is, if any.
struct ShapeOnMesh : AnalyticShape {
    quint32 patch = Patches::none;
};

std::optional<AnalyticShape> shapeInWorld(const SceneData& scene, Slot slot, const AnalyticShape& local);
/// The face that `triangle` is a part of.
std::optional<ShapeOnMesh> faceShapeAt(const SceneData& scene, Slot slot, qsizetype triangle,
                                       MeshData::Patience patience);
/// Likewise, where a flat face has the normal of the side that was hit.
std::optional<ShapeOnMesh> faceShapeAt(const SceneData& scene, const SurfaceHit& hit, MeshData::Patience patience);

}  // namespace grip3d
