#pragma once

#include "render/Gl.h"

#include <QOpenGLFramebufferObject>

namespace grip3d {

/// The framebuffers of a view. What rests is kept in one, so that a drag redraws only the part of the picture that
/// moves. Rectangles are in device pixels, from the bottom left.
class Targets {
public:
    Targets(Gl& gl, QSize size, int samples);

    bool suits(QSize size, int samples) const { return size == m_size && samples == m_samples; }
    QRect whole() const { return {QPoint(), m_size}; }
    /// OpenGL ES cannot copy between multisampled buffers; there, what moves is drawn with what rests.
    bool canKeepResting() const;

    void bindResting() { bind(m_resting.handle()); }
    /// Puts `area` of the picture back to what rests.
    void restore(const QRect& area) { copy(m_resting.handle(), m_picture.handle(), area, GL_COLOR_BUFFER_BIT); }
    /// Goes on drawing over a copy of `area` of what rests, depth included.
    void beginLive(const QRect& area);
    void endLive(const QRect& area);
    /// Copies `area` of the picture to `framebuffer`, and leaves that bound.
    void present(GLuint framebuffer, const QRect& area);
    GLuint pictureTexture() const { return m_picture.texture(); }
    void clipTo(const QRect& area);

private:
    void bind(GLuint framebuffer);
    void copy(GLuint from, GLuint to, const QRect& area, GLbitfield buffers);

    Gl& m_gl;
    QSize m_size;
    int m_samples;
    QOpenGLFramebufferObject m_resting;
    QOpenGLFramebufferObject m_picture;
    std::unique_ptr<QOpenGLFramebufferObject> m_multisampledLive;
};

}  // namespace grip3d
