#pragma once

#include <QByteArrayList>
#include <QOpenGLShader>
#include <vector>

namespace grip3d {

/// Every shader of the renderer. They are written in the common subset of both dialects.
enum class Shader { Mesh, Gradient, Grid, Outline, Overlay, Count };

/// GLSL 3.30 or GLSL ES 3.00.
enum class Dialect { Desktop, Es };

struct ShaderStage {
    QOpenGLShader::ShaderTypeBit type;
    QByteArray source;
};

/// Returns all that a driver is given, in the order of the pipeline. A test validates it for all macros that it names.
std::vector<ShaderStage> stagesOf(Shader shader, Dialect dialect, const QByteArrayList& macros);

}  // namespace grip3d
