#pragma once

#include "render/Gl.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLWidget>

namespace grip3d {

/// Makes a widget's context current for its own lifetime or, before the widget has one, a temporary context like it.
class CurrentContext {
public:
    explicit CurrentContext(QOpenGLWidget& widget) {
        if (widget.isValid()) {
            widget.makeCurrent();
            m_context = widget.context();
            return;
        }
        m_temporary.setFormat(widget.format());
        if (!m_temporary.create())
            return;
        m_surface.setFormat(m_temporary.format());
        m_surface.create();
        m_context = m_temporary.makeCurrent(&m_surface) ? &m_temporary : nullptr;
    }
    ~CurrentContext() {
        if (m_context)
            m_context->doneCurrent();
        if (m_previous)
            m_previous->makeCurrent(m_previousSurface);
    }
    Q_DISABLE_COPY_MOVE(CurrentContext)

    bool isUsable() const { return m_context && isCapable(*m_context); }

private:
    QOpenGLContext* m_previous = QOpenGLContext::currentContext();
    QSurface* m_previousSurface = m_previous ? m_previous->surface() : nullptr;
    QOffscreenSurface m_surface;
    QOpenGLContext m_temporary;
    QOpenGLContext* m_context = nullptr;
};

}  // namespace grip3d
