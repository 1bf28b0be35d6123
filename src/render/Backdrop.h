#pragma once

#include <grip3d/Theme.h>

#include "geometry/Ground.h"
#include "render/Gl.h"

namespace grip3d {

/// Draws the background, and a grid that adapts to the zoom.
class Backdrop {
public:
    explicit Backdrop(Gl& gl);

    /// Clears colour, depth and stencil.
    void drawBackground(const Theme& theme);
    /// Blends the grid over the picture, with a depth test.
    void drawGrid(const Camera& camera, const Ground& ground, const Theme& theme, double pixelRatio);

private:
    Gl& m_gl;
    Program m_gradient{Shader::Gradient}, m_grid{Shader::Grid};
};

}  // namespace grip3d
