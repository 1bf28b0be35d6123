#pragma once

namespace grip3d {

// Selected objects write an alpha of zero, or a little more where they are hidden. Multisampling smooths that mask, and
// with it the outline.
inline constexpr const char* outlineShader = R"(
out vec4 fragment;
uniform sampler2D picture;
uniform vec4 color;
uniform int width;
float maskAt(ivec2 offset) {
    return texelFetch(picture, clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), textureSize(picture, 0) - 1), 0).a;
}
void main() {
    vec4 here = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    vec2 before = vec2(maskAt(ivec2(-width, 0)), maskAt(ivec2(0, -width))), after = vec2(maskAt(ivec2(width, 0)), maskAt(ivec2(0, width)));
    // A narrow gap is left open, or the outline would flood a point cloud.
    vec2 nearest = min(before, after), open = step(0.9, max(before, after));
    float strength = min(open.x, open.y) > 0.5 || here.a < 0.9 ? here.a - min(nearest.x, nearest.y) : 0.0;
    fragment = vec4(mix(here.rgb, color.rgb, max(strength, 0.0)), 1.0);
})";

}  // namespace grip3d
