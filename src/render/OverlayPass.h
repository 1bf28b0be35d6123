#pragma once

#include "render/LabelAtlas.h"

#include <QOpenGLBuffer>
#include <QOpenGLVertexArrayObject>

namespace grip3d {

/// Draws an Overlay, labels included, in one call and without depth.
class OverlayPass {
public:
    explicit OverlayPass(Gl& gl);
    /// Prepares `overlay` for draw(), and returns the area in which it differs from the previous one.
    QRectF take(const Overlay& overlay, const LabelStyle& style);
    void draw(const LabelStyle& style);

private:
    Gl& m_gl;
    Program m_program{Shader::Overlay};
    LabelAtlas m_atlas;
    QOpenGLVertexArrayObject m_layout;
    QOpenGLBuffer m_buffer;
    std::vector<OverlayVertex> m_vertices;
};

}  // namespace grip3d
