#pragma once

namespace grip3d {

// Compiled with MOVING for objects that spin or are dragged, DOTS for those drawn as one point, and CLIPPED for
// triangles that the CPU has put into view space.
// Positions are relative to the eye and in units of the camera's distance, so floats suffice at any place and scale.
inline constexpr const char* meshVertexShader = R"(
layout(location = 0) in vec3 vertex;  // for a dot, x is its width
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in uint slot;
out vec4 shade;  // alpha: back-face brightness relative to the front; negative if selected

uniform usampler2D table;
uniform int lineShift;
uniform vec3 anchorHigh, anchorLow;
uniform float perUnit, pixelsPerUnit, depthBias;
uniform float flushStep, classOffset;
uniform int largestClass, classesInView, stepsPerClass;
uniform mat3 toView;
uniform mat4 projection;
uniform vec4 defaultColor, selectionColor;
uniform float selectionMask;

#ifdef MOVING
uniform float time, aboutOwnOrigin;
uniform mat3 stretch, normalStretch;
uniform vec4 turn;
uniform vec3 shift;

vec3 turned(vec4 by, vec3 v) { return v + 2.0 * cross(by.xyz, cross(by.xyz, v) + by.w * v); }
#endif

float brightness(vec3 n) {
    const vec3 key = vec3(-0.5, 0.55, 0.67), fill = vec3(0.83, -0.12, 0.54);
    return 0.38 + 0.07 * n.y + 0.54 * max(dot(n, key), 0.0) + 0.13 * max(dot(n, fill), 0.0) + 0.17 * abs(n.z);
}

void main() {
    ivec2 at = ivec2((int(slot) & ((1 << lineShift) - 1)) * 6, int(slot) >> lineShift);
    vec4 x = uintBitsToFloat(texelFetch(table, at, 0));
    vec4 y = uintBitsToFloat(texelFetch(table, at + ivec2(1, 0), 0));
    vec4 z = uintBitsToFloat(texelFetch(table, at + ivec2(2, 0), 0));
    uvec4 rest = texelFetch(table, at + ivec2(3, 0), 0);
    vec3 center = ((vec3(x.w, y.w, z.w) - anchorHigh) + (uintBitsToFloat(rest.xyz) - anchorLow)) * perUnit;
#ifdef DOTS
    vec3 point = vec3(0.0), normal = vec3(0.0);
#else
    mat3 axes = mat3(x.xyz, y.xyz, z.xyz) * perUnit;
    vec3 point = axes * vertex;
    axes /= dot(abs(axes[0]) + abs(axes[1]) + abs(axes[2]), vec3(1.0));
    vec3 normal = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])) * vertexNormal;
#endif

#ifdef MOVING
    vec4 offsetAndPhase = uintBitsToFloat(texelFetch(table, at + ivec2(4, 0), 0));
    vec4 axisAndSpeed = uintBitsToFloat(texelFetch(table, at + ivec2(5, 0), 0));
    float halfAngle = 0.5 * mod(offsetAndPhase.w + axisAndSpeed.w * time, 6.2831853);
    vec4 spin = vec4(axisAndSpeed.xyz * sin(halfAngle), cos(halfAngle));
    vec3 offset = offsetAndPhase.xyz * perUnit;
    vec3 spunOffset = turned(spin, offset);
    center += spunOffset - offset;
    vec3 lever = aboutOwnOrigin > 0.5 ? spunOffset : center;
    center = (center - lever) + turned(turn, stretch * lever) + shift;
    point = turned(turn, stretch * turned(spin, point));
    normal = turned(turn, normalStretch * turned(spin, normal));
#endif

#ifdef CLIPPED
    vec3 seen = vertex;
    normal = vertexNormal;
#else
    vec3 seen = toView * (center + point);
    normal = toView * normal;
#endif
    gl_Position = projection * vec4(seen, 1.0);
    // See FlushOrder. The size class is the exponent of a float.
    float squaredSize = dot(x.xyz, x.xyz) + dot(y.xyz, y.xyz) + dot(z.xyz, z.xyz);
    int sizeClass = (floatBitsToInt(squaredSize * classOffset) >> 23) - 127;
    int steps = stepsPerClass * clamp(largestClass - sizeClass, 0, classesInView) + int(rest.w >> 26);
    float lift = depthBias + flushStep * float(steps);
    bool selected = (rest.w & 0x1000000u) != 0u;
    gl_Position.z = (gl_Position.z + projection[2].z * lift * gl_Position.w) / (1.0 + projection[2].w * lift);

    vec3 color = (rest.w & 0x2000000u) != 0u ? vec3(uvec3(rest.w >> 16, rest.w >> 8, rest.w) & 255u) / 255.0 : defaultColor.rgb;
    // Brightened as well as tinted, since a tint alone turns a cool colour muddy.
    color = selected ? mix(color, selectionColor.rgb, selectionColor.a) * 1.06 + 0.03 : color;
    selected = selected && selectionMask > 0.5;
#ifdef DOTS
    gl_PointSize = max(vertex.x * perUnit * pixelsPerUnit / gl_Position.w, 1.0);
    shade = vec4(color, selected ? -1.0 : 1.0);
#else
    normal *= inversesqrt(max(dot(normal, normal), 1e-36));
    float front = brightness(normal);
    float sheen = abs(dot(normal, vec3(-0.23, 0.37, 0.9)));
    sheen *= sheen;
    sheen *= sheen;
    sheen *= sheen;
    shade = vec4(color * front + 0.1 * sheen * sheen, brightness(-normal) / (selected ? -front : front));
#endif
})";

inline constexpr const char* meshFragmentShader = R"(
in vec4 shade;
out vec4 fragment;
void main() { fragment = vec4(shade.rgb * (gl_FrontFacing ? 1.0 : abs(shade.a)), shade.a < 0.0 ? 0.0 : 1.0); })";

// A sphere impostor, lit from the top left like the meshes.
inline constexpr const char* dotFragmentShader = R"(
in vec4 shade;
out vec4 fragment;
void main() {
    vec2 at = 2.0 * gl_PointCoord - 1.0;
    if (dot(at, at) > 1.05)
        discard;
    fragment = vec4(shade.rgb * (0.8 - 0.14 * at.x - 0.24 * at.y), shade.a < 0.0 ? 0.0 : 1.0);
})";

inline constexpr const char* hoverFragmentShader = R"(
out vec4 fragment;
uniform vec4 tint;
void main() { fragment = vec4(tint.rgb * tint.a, tint.a); })";

}  // namespace grip3d
