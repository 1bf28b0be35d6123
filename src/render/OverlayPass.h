#pragma once

#include "render/LabelAtlas.h"

#include <QOpenGLBuffer>
#include <QOpenGLVertexArrayObject>

namespace grip3d {

/// Draws an Overlay, labels included, in one call and without depth.
class OverlayPass {
public:
    explicit OverlayPass(Gl& gl);
    void draw(const Overlay& overlay, const LabelAtlas::Style& style);

private:
    Gl& m_gl;
    Program m_program;
    LabelAtlas m_atlas;
    QOpenGLVertexArrayObject m_layout;
    QOpenGLBuffer m_buffer;
};

}  // namespace grip3d
