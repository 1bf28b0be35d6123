#pragma once

#include <grip3d/Camera.h>

#include "geometry/Math.h"
#include "render/Shaders.h"

#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <memory>

namespace grip3d {

using Gl = QOpenGLExtraFunctions;

/// Returns whether the context has OpenGL 3.3 or OpenGL ES 3.0.
bool isCapable(const QOpenGLContext& context);

/// Returns whether OpenGL is a software rasteriser that runs on the CPU.
bool isSoftware(Gl& gl);

int integerOf(Gl& gl, GLenum parameter);

/// Resets all OpenGL state that the renderer relies on, which a host or QPainter may have changed.
void resetState(Gl& gl);

/// The variant of a shader that some macros choose. It is compiled on first use.
class Program {
public:
    explicit Program(Shader shader, QByteArrayList macros = {}) : m_shader(shader), m_macros(std::move(macros)) {}

    Program& bind();
    Program& set(const char* name, int value);
    Program& set(const char* name, double value);
    Program& set(const char* name, QPointF value);
    Program& set(const char* name, const Vec3& value);
    Program& set(const char* name, const Quat& value);
    Program& set(const char* name, const QColor& value);
    Program& set(const char* name, const Mat3& value);
    Program& set(const char* name, const Mat4& value);

private:
    Shader m_shader;
    QByteArrayList m_macros;
    std::unique_ptr<QOpenGLShaderProgram> m_program;
};

/// A two-dimensional texture. Its context must be current whenever it is used or destroyed.
class Texture {
public:
    explicit Texture(Gl& gl) : m_gl(gl) { gl.glGenTextures(1, &m_name); }
    ~Texture() { m_gl.glDeleteTextures(1, &m_name); }
    Q_DISABLE_COPY_MOVE(Texture)

    void bind() const { m_gl.glBindTexture(GL_TEXTURE_2D, m_name); }
    void allocate(QSize size, GLint internalFormat, GLenum format, GLenum type, GLint filter);
    void upload(const QRect& area, const void* texels);
    void generateMipmaps();

private:
    Gl& m_gl;
    GLuint m_name = 0;
    GLenum m_format = 0, m_type = 0;
};

inline const void* bufferOffset(size_t bytes) {
    return reinterpret_cast<const void*>(bytes);
}

}  // namespace grip3d
