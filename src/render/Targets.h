#pragma once

#include "render/Gl.h"

#include <QOpenGLFramebufferObject>

namespace grip3d {

/// The framebuffers of a view. Static objects are cached in a colour and depth buffer, so that a drag redraws only the
/// part of the picture that moves. Rectangles are in device pixels, from the bottom left.
class Targets {
public:
    Targets(Gl& gl, QSize size, int samples);

    bool suits(QSize size, int samples) const { return size == m_size && samples == m_samples; }
    /// Makes the framebuffers hold the tile at `origin` of a larger picture. Rectangles stay those of the picture.
    void place(QSize picture, QPoint origin) { std::tie(m_pictureSize, m_origin) = std::pair(picture, origin); }
    /// Returns whether the cache can be kept. OpenGL ES cannot copy between multisampled buffers, so there moving
    /// objects are drawn into the same buffer as static ones.
    bool canKeepResting() const;

    void bindResting() { bind(m_resting.handle()); }
    /// Restores `area` of the picture from the cache.
    void restore(const QRect& area) { copy(m_resting.handle(), m_picture.handle(), area, GL_COLOR_BUFFER_BIT); }
    /// Starts drawing moving objects over a copy of `area` of the cache, including its depth.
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
    QSize m_size, m_pictureSize;
    QPoint m_origin;
    int m_samples;
    QOpenGLFramebufferObject m_resting;
    QOpenGLFramebufferObject m_picture;
    std::unique_ptr<QOpenGLFramebufferObject> m_multisampledLive;
};

}  // namespace grip3d
