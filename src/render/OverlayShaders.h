#pragma once

namespace grip3d {

inline constexpr const char* overlayVertexShader = R"(
layout(location = 0) in vec2 position;
layout(location = 1) in vec3 vertexStroke;
layout(location = 2) in vec4 vertexColor;
out vec3 stroke;
out vec4 color;
uniform vec2 viewport;
void main() {
    stroke = vertexStroke;
    color = vertexColor;
    gl_Position = vec4((position / viewport - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
})";

// A stroke is the distance from its middle, its half width and its shadow. For a label, the shadow is negative and
// the other two are its place in the atlas.
inline constexpr const char* overlayFragmentShader = R"(
in vec3 stroke;
in vec4 color;
out vec4 fragment;
uniform sampler2D atlas;
uniform float pixelRatio;
void main() {
    if (stroke.z < -0.5) {
        fragment = textureLod(atlas, stroke.xy, 0.0) * color.a;
        return;
    }
    float inside = stroke.y - abs(stroke.x);
    float covered = clamp(inside * pixelRatio + 0.5, 0.0, 1.0);
    float shadow = 0.45 * stroke.z * clamp(inside / 1.6 + 1.0, 0.0, 1.0);
    fragment = vec4(color.rgb * covered, covered + (1.0 - covered) * shadow) * color.a;
})";

}  // namespace grip3d
