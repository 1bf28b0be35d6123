#pragma once

#include "manipulation/EditEngine.h"

namespace grip3d {

/// Like Manipulator::mate(), where the point `anchor` of the moving part goes to `goal`.
bool mateParts(EditEngine& engine, const ShapeOnMesh& moving, const ShapeOnMesh& fixed, MateSense sense,
               const Vec3& anchor, const Vec3& goal);

}  // namespace grip3d
