#pragma once

#include <grip3d/Camera.h>

#include <QColor>
#include <QOpenGLContext>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <QPointer>
#include <memory>

/// The host's own OpenGL code. It draws chequered balls, which Grip3D could not.
class BallRenderer {
public:
    /// Draws the unit sphere, placed by @p worldMatrix, in the current context.
    void draw(const grip3d::Camera& camera, const grip3d::AffineMatrix& worldMatrix, const QColor& color);

private:
    struct Resources {
        explicit Resources(QOpenGLContext& owner);
        QPointer<QOpenGLContext> context;
        QOpenGLShaderProgram program;
        QOpenGLVertexArrayObject noAttributes;
    };

    std::unique_ptr<Resources> m_resources;
};
