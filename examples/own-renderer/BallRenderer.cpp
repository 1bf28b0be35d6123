#include "BallRenderer.h"

#include <grip3d/QtConversions.h>

#include <QOpenGLFunctions>

namespace {

constexpr int bands = 32;
constexpr int vertexCount = 6 * 2 * bands * bands;

// The sphere's vertices follow from their numbers, so there are no buffers.
constexpr const char* vertexShader = R"(
uniform mat4 modelView;
uniform mat4 projection;
uniform int bands;
out vec3 normal;
out vec2 angles;
void main() {
    const ivec2 corners[6] = ivec2[6](ivec2(0, 0), ivec2(0, 1), ivec2(1, 1), ivec2(0, 0), ivec2(1, 1), ivec2(1, 0));
    int quad = gl_VertexID / 6;
    angles = vec2(ivec2(quad / bands, quad % bands) + corners[gl_VertexID % 6]) * radians(180.0) / float(bands);
    vec3 point = vec3(sin(angles.y) * vec2(cos(angles.x), sin(angles.x)), cos(angles.y));
    normal = transpose(inverse(mat3(modelView))) * point;
    gl_Position = projection * modelView * vec4(point, 1.0);
})";

constexpr const char* fragmentShader = R"(
uniform vec4 color;
in vec3 normal;
in vec2 angles;
out vec4 fragment;
void main() {
    float wave = sin(4.0 * angles.x) * sin(4.0 * angles.y);
    float chequer = clamp(0.5 + wave / max(fwidth(wave), 1e-6), 0.0, 1.0);
    float light = 0.4 + 0.6 * max(dot(normalize(normal), normalize(vec3(-0.3, 0.5, 0.8))), 0.0);
    fragment = vec4(mix(color.rgb, vec3(1.0), 0.6 * chequer) * light, 1.0);
})";

}  // namespace

BallRenderer::Resources::Resources(QOpenGLContext& owner) : context(&owner) {
    const QByteArray dialect = owner.isOpenGLES() ? "#version 300 es\nprecision highp float;\n" : "#version 330 core\n";
    program.addShaderFromSourceCode(QOpenGLShader::Vertex, dialect + vertexShader);
    program.addShaderFromSourceCode(QOpenGLShader::Fragment, dialect + fragmentShader);
    program.link();
    noAttributes.create();
}

void BallRenderer::draw(const grip3d::Camera& camera, const grip3d::AffineMatrix& worldMatrix, const QColor& color) {
    // Floating or docking a widget gives it a new context, in which the old resources mean nothing.
    QOpenGLContext& context = *QOpenGLContext::currentContext();
    if (!m_resources || m_resources->context != &context)
        m_resources = std::make_unique<Resources>(context);

    QOpenGLShaderProgram& program = m_resources->program;
    program.bind();
    // Multiplying in doubles first keeps a ball steady far from the origin.
    program.setUniformValue("modelView", grip3d::toQt(camera.viewMatrix() * worldMatrix.matrix()));
    program.setUniformValue("projection", grip3d::toQt(camera.projectionMatrix()));
    program.setUniformValue("bands", bands);
    program.setUniformValue("color", color);
    m_resources->noAttributes.bind();
    context.functions()->glDrawArrays(GL_TRIANGLES, 0, vertexCount);
}
