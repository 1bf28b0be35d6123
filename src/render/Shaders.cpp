#include "render/Shaders.h"

#include "render/BackdropShaders.h"
#include "render/MeshShaders.h"
#include "render/OutlineShader.h"
#include "render/OverlayShaders.h"

namespace grip3d {
namespace {

constexpr const char* desktopHeader = "#version 330\n";
constexpr const char* esHeader = R"(#version 300 es
precision highp float;
precision highp int;
precision highp usampler2D;
precision highp sampler2D;
)";

// Covers the framebuffer with one triangle. Its `position` runs from -1 to 1.
constexpr const char* fullScreenVertexShader = R"(
out vec2 position;
void main() {
    position = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    gl_Position = vec4(position, 0.0, 1.0);
})";

std::vector<ShaderStage> bodiesOf(Shader shader, const QByteArrayList& macros) {
    using enum QOpenGLShader::ShaderTypeBit;
    switch (shader) {
    case Shader::Mesh: {
        const QByteArray prelude = meshPrelude;
        std::vector<ShaderStage> stages{{Vertex, prelude + meshVertexShader}, {Fragment, prelude + meshFragmentShader}};
        if (macros.contains("WIDE"))
            stages.insert(stages.begin() + 1, {Geometry, wideLineShader});
        return stages;
    }
    case Shader::Gradient: return {{Vertex, fullScreenVertexShader}, {Fragment, gradientShader}};
    case Shader::Grid: return {{Vertex, fullScreenVertexShader}, {Fragment, gridShader}};
    case Shader::Outline: return {{Vertex, fullScreenVertexShader}, {Fragment, outlineShader}};
    case Shader::Overlay: return {{Vertex, overlayVertexShader}, {Fragment, overlayFragmentShader}};
    case Shader::Count: break;
    }
    return {};
}

}  // namespace

std::vector<ShaderStage> stagesOf(Shader shader, Dialect dialect, const QByteArrayList& macros) {
    QByteArray header = dialect == Dialect::Es ? esHeader : desktopHeader;
    for (const QByteArray& macro : macros)
        header += "#define " + macro + '\n';
    std::vector<ShaderStage> stages = bodiesOf(shader, macros);
    for (ShaderStage& stage : stages)
        stage.source.prepend(header);
    return stages;
}

}  // namespace grip3d
