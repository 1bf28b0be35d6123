#include "render/Targets.h"

#include <QOpenGLContext>

namespace grip3d {
namespace {

QOpenGLFramebufferObjectFormat targetFormat(int samples, QOpenGLFramebufferObject::Attachment attachment) {
    QOpenGLFramebufferObjectFormat format;
    format.setSamples(samples);
    format.setAttachment(attachment);
    format.setInternalTextureFormat(GL_RGBA8);
    return format;
}

constexpr auto withDepth = QOpenGLFramebufferObject::CombinedDepthStencil;

}  // namespace

Targets::Targets(Gl& gl, QSize size, int samples)
    : m_gl(gl),
      m_size(size),
      m_samples(samples),
      m_resting(size, targetFormat(samples, withDepth)),
      m_picture(size, targetFormat(
                          0, m_resting.format().samples() > 0 ? QOpenGLFramebufferObject::NoAttachment : withDepth)) {}

bool Targets::canKeepResting() const {
    return m_resting.format().samples() == 0 || !QOpenGLContext::currentContext()->isOpenGLES();
}

void Targets::bind(GLuint framebuffer) {
    m_gl.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    m_gl.glViewport(-m_origin.x(), -m_origin.y(), m_pictureSize.width(), m_pictureSize.height());
}

void Targets::clipTo(const QRect& area) {
    m_gl.glEnable(GL_SCISSOR_TEST);
    m_gl.glScissor(area.x() - m_origin.x(), area.y() - m_origin.y(), area.width(), area.height());
}

void Targets::copy(GLuint from, GLuint to, const QRect& area, GLbitfield buffers) {
    if (area.isEmpty())
        return;
    const auto [left, bottom] = area.topLeft() - m_origin;
    const int right = left + area.width();
    const int top = bottom + area.height();
    m_gl.glDisable(GL_SCISSOR_TEST);
    m_gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    m_gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    m_gl.glBlitFramebuffer(left, bottom, right, top, left, bottom, right, top, buffers, GL_NEAREST);
}

void Targets::beginLive(const QRect& area) {
    if (m_resting.format().samples() > 0 && !m_multisampledLive)
        m_multisampledLive = std::make_unique<QOpenGLFramebufferObject>(m_size, targetFormat(m_samples, withDepth));
    const GLuint live = m_multisampledLive ? m_multisampledLive->handle() : m_picture.handle();
    // Depth and stencil share their memory, and are copied far quicker together.
    copy(m_resting.handle(), live, area, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    bind(live);
    clipTo(area);
}

void Targets::endLive(const QRect& area) {
    if (m_multisampledLive)
        copy(m_multisampledLive->handle(), m_picture.handle(), area, GL_COLOR_BUFFER_BIT);
}

void Targets::present(GLuint framebuffer, const QRect& area) {
    copy(m_picture.handle(), framebuffer, area, GL_COLOR_BUFFER_BIT);
    bind(framebuffer);
}

}  // namespace grip3d
