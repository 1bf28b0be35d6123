#pragma once

#include "model/Surface.h"

#include <grip3d/Mesh.h>

namespace grip3d {

/// Finds the smallest axis-aligned box around transformed meshes. It reads a mesh's vertices only if the mesh is
/// rotated and may touch a side of the result.
class TightBounds {
public:
    /// `mesh` must live until result() is called.
    void add(const Mesh& mesh, const AffineMatrix& placement);
    Bounds result();

private:
    Bounds m_box;
    std::vector<std::pair<const Surface*, AffineMatrix>> m_rotated;
};

}  // namespace grip3d
