#pragma once

#include "model/MeshData.h"

#include <grip3d/Plane.h>

namespace grip3d {

/// Where a plane cuts a mesh, in world space.
struct GRIP3D_PRIVATE_EXPORT CrossSection {
    CrossSection(const MeshData& mesh, const AffineMatrix& world, const Plane& plane);

    std::vector<Vec3> outline;  // two points for each line
    std::vector<Vec3> cap;      // three for each triangle; none unless the mesh encloses a volume
};

/// Returns at least the lines of the outline that lie within `reach` of the plane's point.
std::vector<Vec3> outlineNear(const MeshData& mesh, const AffineMatrix& world, const Plane& plane, double reach);

}  // namespace grip3d
