#pragma once

#include "model/Surface.h"

namespace grip3d {

/// The colour of a vertex, as the GPU reads it.
struct VertexPaint {
    Eigen::Vector2f textureCoordinates;
    std::array<quint8, 4> color;  // sRGB and alpha
};

/// The drawing data that a host gave with a mesh. Picking and snapping use only the Surface.
struct Appearance {
    Appearance() = default;
    /// `indices` are those of `source`, from which `surface` was made.
    Appearance(const MeshSource& source, std::span<const quint32> indices, const Surface& surface);

    bool isTextured() const { return !material.texture.isNull(); }

    Material material;
    /// These are empty if the surface's own vertices and indices serve.
    std::vector<SurfaceVertex> vertices;
    std::vector<quint32> drawnIndices;
    /// For each drawn vertex; empty without colours or a texture.
    std::vector<VertexPaint> paint;
    bool hasColors = false;
    bool hasNormals = false;
    bool hasCutOutTexture = false;  // whether any texel is seen through
    bool isTranslucent = false;
};

}  // namespace grip3d
