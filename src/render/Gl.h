#pragma once

#include <grip3d/Camera.h>

#include "geometry/Math.h"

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

/// A shader program, written in the common subset of GLSL 3.30 and GLSL ES 3.00. It is compiled on first use.
class Program {
public:
    /// `prelude` is put before each source. Only desktop OpenGL has geometry shaders.
    Program(const char* vertexSource, const char* fragmentSource, QByteArray prelude = {},
            const char* geometrySource = nullptr)
        : m_vertexSource(vertexSource),
          m_fragmentSource(fragmentSource),
          m_geometrySource(geometrySource),
          m_prelude(std::move(prelude)) {}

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
    const char* m_vertexSource;
    const char* m_fragmentSource;
    const char* m_geometrySource;
    QByteArray m_prelude;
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

/// Covers the framebuffer with one triangle. Its `position` runs from -1 to 1.
extern const char* const fullScreenVertexShader;

inline const void* bufferOffset(size_t bytes) {
    return reinterpret_cast<const void*>(bytes);
}

}  // namespace grip3d
