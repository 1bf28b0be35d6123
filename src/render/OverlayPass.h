#pragma once

#include "render/LabelAtlas.h"

#include <QOpenGLBuffer>
#include <QOpenGLVertexArrayObject>

namespace grip3d {

/// Draws an Overlay, labels included, in one call and without depth.
class OverlayPass {
public:
    explicit OverlayPass(Gl& gl);
    /// Takes what draw() is to draw, and returns the part of the view in which that differs from the last.
    QRectF take(const Overlay& overlay, const LabelAtlas::Style& style);
    void draw(const LabelAtlas::Style& style);

private:
    Gl& m_gl;
    Program m_program;
    LabelAtlas m_atlas;
    QOpenGLVertexArrayObject m_layout;
    QOpenGLBuffer m_buffer;
    std::vector<Overlay::Vertex> m_vertices;
};

}  // namespace grip3d
