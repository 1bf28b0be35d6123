#include "render/Gl.h"

#include <QColor>
#include <QOpenGLContext>

namespace grip3d {
namespace {

// State of desktop OpenGL only, which the headers of OpenGL ES do not name.
void resetDesktopState(Gl& gl, const QOpenGLContext& context) {
    constexpr GLenum colorLogicOp = 0x0BF2, polygonSmooth = 0x0B41, depthClamp = 0x864F, framebufferSrgb = 0x8DB9,
                     primitiveRestart = 0x8F9D, sampleMask = 0x8E51, alphaToOne = 0x809F, firstClipDistance = 0x3000,
                     alphaTest = 0x0BC0, polygonStipple = 0x0B42, pointSmooth = 0x0B10, pointSprite = 0x8861,
                     multisample = 0x809D, programPointSize = 0x8642, unpackSwapBytes = 0x0CF0, fill = 0x1B02,
                     lineSmooth = 0x0B20, lineStipple = 0x0B24, lowerLeft = 0x8CA1, negativeOneToOne = 0x935E;
    for (const GLenum feature : {colorLogicOp, lineSmooth, polygonSmooth, depthClamp, framebufferSrgb, primitiveRestart,
                                 sampleMask, alphaToOne})
        gl.glDisable(feature);
    for (GLenum i = 0; i < 8; ++i)
        gl.glDisable(firstClipDistance + i);
    if (context.format().profile() == QSurfaceFormat::CompatibilityProfile) {
        for (const GLenum feature : {alphaTest, lineStipple, polygonStipple, pointSmooth})
            gl.glDisable(feature);
        gl.glEnable(pointSprite);
    }
    gl.glEnable(multisample);
    gl.glEnable(programPointSize);
    gl.glPixelStorei(unpackSwapBytes, 0);
    const auto call = [&](const char* name, GLenum first, GLenum second) {
        reinterpret_cast<void(QOPENGLF_APIENTRYP)(GLenum, GLenum)>(context.getProcAddress(name))(first, second);
    };
    call("glPolygonMode", GL_FRONT_AND_BACK, fill);
    if (context.hasExtension("GL_ARB_clip_control"))
        call("glClipControl", lowerLeft, negativeOneToOne);
}

}  // namespace

bool isCapable(const QOpenGLContext& context) {
    return context.isValid() && context.format().version() >= std::pair(3, context.isOpenGLES() ? 0 : 3);
}

bool isSoftware(Gl& gl) {
    const QByteArray name = QByteArray(reinterpret_cast<const char*>(gl.glGetString(GL_RENDERER))).toLower();
    return name.contains("llvmpipe") || name.contains("soft") || name.contains("swiftshader") ||
           name.contains("basic render");
}

int integerOf(Gl& gl, GLenum parameter) {
    // Some parameters have two values.
    std::array<GLint, 2> values{};
    gl.glGetIntegerv(parameter, values.data());
    return values[0];
}

void resetState(Gl& gl) {
    for (const GLenum feature :
         {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_POLYGON_OFFSET_FILL,
          GL_RASTERIZER_DISCARD, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_COVERAGE, GL_DITHER})
        gl.glDisable(feature);
    gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl.glDepthMask(GL_TRUE);
    gl.glStencilMask(0xff);
    gl.glClearDepthf(1);
    gl.glClearStencil(0);
    gl.glDepthFunc(GL_LEQUAL);
    gl.glDepthRangef(0, 1);
    gl.glFrontFace(GL_CCW);
    gl.glBlendEquation(GL_FUNC_ADD);
    // Colours are premultiplied, and blending leaves alpha alone: it marks the selection.
    gl.glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    gl.glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    for (const GLenum parameter : {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS})
        gl.glPixelStorei(parameter, 0);
    gl.glActiveTexture(GL_TEXTURE0);
    gl.glBindSampler(0, 0);
    gl.glBindSampler(1, 0);
    gl.glLineWidth(1);
    gl.glUseProgram(0);
    gl.glBindVertexArray(0);
    gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
    if (const QOpenGLContext& context = *QOpenGLContext::currentContext(); !context.isOpenGLES())
        resetDesktopState(gl, context);
}

Program& Program::bind() {
    if (!m_program) {
        const Dialect dialect = QOpenGLContext::currentContext()->isOpenGLES() ? Dialect::Es : Dialect::Desktop;
        m_program = std::make_unique<QOpenGLShaderProgram>();
        for (const auto& [type, source] : stagesOf(m_shader, dialect, m_macros))
            m_program->addShaderFromSourceCode(type, source);
        m_program->link();
    }
    m_program->bind();
    return *this;
}

Program& Program::set(const char* name, int value) {
    m_program->setUniformValue(name, value);
    return *this;
}

Program& Program::set(const char* name, double value) {
    m_program->setUniformValue(name, float(value));
    return *this;
}

Program& Program::set(const char* name, QPointF value) {
    m_program->setUniformValue(name, value);
    return *this;
}

Program& Program::set(const char* name, const Vec3& value) {
    m_program->setUniformValue(name, float(value.x()), float(value.y()), float(value.z()));
    return *this;
}

Program& Program::set(const char* name, const Quat& value) {
    m_program->setUniformValue(name, float(value.x()), float(value.y()), float(value.z()), float(value.w()));
    return *this;
}

Program& Program::set(const char* name, const QColor& value) {
    m_program->setUniformValue(name, value);
    return *this;
}

Program& Program::set(const char* name, const Mat3& value) {
    const Eigen::Matrix3f floats = value.cast<float>();
    QOpenGLContext::currentContext()->functions()->glUniformMatrix3fv(m_program->uniformLocation(name), 1, GL_FALSE,
                                                                      floats.data());
    return *this;
}

Program& Program::set(const char* name, const Mat4& value) {
    const Eigen::Matrix<float, 4, 4, Eigen::DontAlign> floats = value.cast<float>();
    QOpenGLContext::currentContext()->functions()->glUniformMatrix4fv(m_program->uniformLocation(name), 1, GL_FALSE,
                                                                      floats.data());
    return *this;
}

void Texture::allocate(QSize size, GLint internalFormat, GLenum format, GLenum type, GLint filter) {
    m_format = format;
    m_type = type;
    bind();
    m_gl.glTexImage2D(GL_TEXTURE_2D, 0, internalFormat, size.width(), size.height(), 0, format, type, nullptr);
    m_gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    m_gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    m_gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    m_gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Texture::generateMipmaps() {
    bind();
    m_gl.glGenerateMipmap(GL_TEXTURE_2D);
    m_gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

void Texture::upload(const QRect& area, const void* texels) {
    bind();
    m_gl.glTexSubImage2D(GL_TEXTURE_2D, 0, area.x(), area.y(), area.width(), area.height(), m_format, m_type, texels);
}

}  // namespace grip3d
