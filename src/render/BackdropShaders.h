#pragma once

namespace grip3d {

inline constexpr const char* gradientShader = R"(
in vec2 position;
out vec4 fragment;
uniform vec4 top, bottom;
void main() { fragment = vec4(mix(bottom.rgb, top.rgb, 0.5 + 0.5 * position.y), 1.0); })";

// Lengths are in cells of the finest grid. Coordinates are along the grid's own axes, with z as the height above it.
inline constexpr const char* gridShader = R"(
in vec2 position;
out vec4 fragment;
uniform mat3 rayOrigin, rayDirection;
uniform vec2 worldOrigin, clipPlanes;
uniform float pixelRatio, sliceCount, sliceRatio, behindEverything;
uniform vec4 lineColor, firstAxisColor, secondAxisColor;

vec2 coverage(vec2 distance, vec2 pixel, float width) { return clamp(0.5 + 0.5 * width * pixelRatio - abs(distance) / pixel, 0.0, 1.0); }

// Lines fade in as their spacing grows, so none pops in or out during a zoom.
float lines(vec2 at, vec2 pixel, float cell) {
    vec2 apart = cell / (pixel * pixelRatio);
    float closest = min(apart.x, apart.y);
    float strength = 0.4 * clamp((closest - 4.0) / 24.0, 0.0, 1.0) + 0.6 * clamp((closest - 24.0) / 200.0, 0.0, 1.0);
    vec2 covered = coverage((fract(at / cell + 0.5) - 0.5) * cell, pixel, 1.0);
    return strength * max(covered.x, covered.y);
}

void main() {
    vec3 origin = rayOrigin * vec3(position, 1.0), direction = rayDirection * vec3(position, 1.0);
    float depth = -origin.z / direction.z;
    vec2 at = origin.xy + depth * direction.xy;
    vec2 across = dFdx(at), down = dFdy(at);
    vec2 pixel = sqrt(across * across + down * down) + 1e-20;

    vec4 color = vec4(lineColor.rgb, 1.0) * lineColor.a * max(lines(at, pixel, 1.0), max(lines(at, pixel, 10.0), lines(at, pixel, 100.0)));
    vec2 axes = 0.6 * coverage(at - worldOrigin, pixel, 1.4);
    color = mix(mix(color, secondAxisColor, axes.x), firstAxisColor, axes.y);
    color *= smoothstep(0.0, 0.25, abs(direction.z) / length(direction));
    // A floor that lies in the grid's plane hides it.
    float biased = depth + fwidth(depth) + 1e-4 * abs(depth);
    if (!(color.a > 0.002) || (sliceRatio > 1.0 && depth <= 0.0))
        discard;
    fragment = color;

    float stored = (biased - clipPlanes.x) / (clipPlanes.y - clipPlanes.x);
    if (sliceRatio > 1.0) {
        float nearness = max(biased / clipPlanes.x, 1.0);
        float slice = min(floor(log2(nearness) / log2(sliceRatio)), sliceCount - 1.0);
        stored = (slice + (1.0 - pow(sliceRatio, slice) / nearness) / (1.0 - 1.0 / sliceRatio)) / sliceCount;
    }
    gl_FragDepth = clamp(max(stored, behindEverything), 0.0, 1.0);
})";

}  // namespace grip3d
