#pragma once

// The shaders of the scene's objects. MeshPipeline lists the macros that choose a variant.

namespace grip3d {

inline constexpr const char* meshPrelude = R"(
uniform vec4 selectionColor;

vec3 toLinear(vec3 c) { return mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c)); }
vec3 toSrgb(vec3 c) { return mix(c * 12.92, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c)); }
float largestOf(vec3 v) { return max(v.x, max(v.y, v.z)); }

// Brightened as well as tinted, since a tint alone turns a cool colour muddy.
vec3 asSelected(vec3 color) { return mix(color, selectionColor.rgb, selectionColor.a) * 1.06 + 0.03; }

// Light is added in linear space, for which a square is near enough. Even a black surface reflects a little of it.
vec3 lit(vec3 color, float light, float highlight) {
    float darkness = 1.0 - min(largestOf(color), 1.0);
    return sqrt((color * color + 0.08 * darkness * darkness * darkness) * light + highlight);
}
)";

// Positions are relative to the eye and in units of the camera's distance, so floats suffice at any place and scale.
inline constexpr const char* meshVertexShader = R"(
layout(location = 0) in vec3 vertex;        // for a dot, x is its width
layout(location = 1) in vec3 vertexNormal;  // for an edge, x is its spacing; see EdgeLines
layout(location = 2) in uint slot;
layout(location = 3) in vec2 vertexPlace;
layout(location = 4) in vec4 vertexColor;

// Passes that use different variants compare their depths.
invariant gl_Position;

#ifdef WIDE
#define shade lineShade
#define heightsA lineHeightsA
#define heightsB lineHeightsB
#endif
// The colour or, for a painted surface, its light, highlight and selection. For a surface, alpha is the brightness of the
// back relative to the front; otherwise it is the opacity. It is negative for an object that gets an outline.
out vec4 shade;
#ifdef CUT
out vec3 heightsA, heightsB;
uniform mat4 sectionsA, sectionsB;
#endif
#if defined(PAINTED) && !defined(UNLIT)
out vec4 paint;
out vec2 place;
#endif
#ifdef SEE_THROUGH
out vec2 facingAndFill;
uniform float fill;
#endif

uniform usampler2D table;
uniform int lineShift;
uniform vec3 anchorHigh, anchorLow;
uniform int zero;
uniform float perUnit, pixelsPerUnit, pixelRatio, depthBias;
uniform float flushStep, classOffset;
uniform int largestClass, classesInView, stepsPerClass;
uniform mat3 toView;
uniform mat4 projection;
uniform vec4 defaultColor, inkColor;
uniform float selectionMask, width, firstEdgeSpacing, spacingRange, edgesAreInk;

#ifdef MOVING
uniform float time, aboutOwnOrigin;
uniform mat3 stretch, normalStretch;
uniform vec4 turn;
uniform vec3 shift;

vec3 turned(vec4 by, vec3 v) { return v + 2.0 * cross(by.xyz, cross(by.xyz, v) + by.w * v); }

// Returns the cosine and the sine of an angle within a quarter turn of zero. A driver's own may have four digits only.
vec2 cosAndSin(float angle) {
    float square = angle * angle;
    vec2 series = 1.0 - square * (1.0 / vec2(11 * 12, 12 * 13));
    series = 1.0 - series * square * (1.0 / vec2(9 * 10, 10 * 11));
    series = 1.0 - series * square * (1.0 / vec2(7 * 8, 8 * 9));
    series = 1.0 - series * square * (1.0 / vec2(5 * 6, 6 * 7));
    series = 1.0 - series * square * (1.0 / vec2(3 * 4, 4 * 5));
    series = 1.0 - series * square * (1.0 / vec2(1 * 2, 2 * 3));
    return series * vec2(1.0, angle);
}
#endif

#ifdef SNAPPED
uniform vec2 subpixelsPerHalf;

// A rasteriser moves a vertex to its grid of subpixels but keeps the depth, which takes it out of its face's plane. With
// a coarse grid, that is more than flush faces are apart. So this moves it first, and returns the lift that puts it back.
float snap(inout vec4 position, vec3 seen, vec3 normal) {
    if (position.w <= 0.0)
        return 0.0;
    vec2 exact = position.xy / position.w, snapped = round(exact * subpixelsPerHalf) / subpixelsPerHalf;
    position.xy = snapped * position.w;
    vec2 sideways = (snapped - exact) / vec2(projection[0].x, projection[1].y);
    float facing = projection[2].w != 0.0 ? dot(normal, seen) / seen.z : normal.z;
    // The lift is bounded for a face that is seen edge-on.
    return -dot(normal.xy, sideways) * facing / max(facing * facing, 0.01 * dot(normal, normal) + 1e-36);
}
#endif

// A compiler may reorder a sum of floats, and these dialects have no `precise` to forbid it. But it cannot move
// arithmetic across an operation on bits, with an operand that it does not know.
vec3 evaluated(vec3 v) { return intBitsToFloat(floatBitsToInt(v) ^ zero); }

float lightAt(vec3 n) {
    const vec3 key = vec3(-0.5, 0.55, 0.67), fill = vec3(0.83, -0.12, 0.54);
    return 0.15 + 0.05 * n.y + 0.63 * max(dot(n, key), 0.0) + 0.14 * max(dot(n, fill), 0.0) + 0.2 * abs(n.z);
}

// The second, from below, is the one that an upright cylinder shows when seen from above.
float highlightAt(vec3 n) {
    vec2 lobes = vec2(dot(n, vec3(-0.27, 0.36, 0.893)), dot(n, vec3(0.3, -0.4, 0.866)));
    for (int i = 0; i < 5; ++i)
        lobes *= lobes;
    return dot(lobes, vec2(0.2, 0.1));
}

void main() {
    ivec2 at = ivec2((int(slot) & ((1 << lineShift) - 1)) * 6, int(slot) >> lineShift);
    vec4 x = uintBitsToFloat(texelFetch(table, at, 0));
    vec4 y = uintBitsToFloat(texelFetch(table, at + ivec2(1, 0), 0));
    vec4 z = uintBitsToFloat(texelFetch(table, at + ivec2(2, 0), 0));
    uvec4 rest = texelFetch(table, at + ivec2(3, 0), 0);
    // The high parts must cancel before anything is added to them or multiplies them.
    vec3 center = (evaluated(vec3(x.w, y.w, z.w) - anchorHigh) + (uintBitsToFloat(rest.xyz) - anchorLow)) * perUnit;
    mat3 axes = mat3(x.xyz, y.xyz, z.xyz) * perUnit;
    mat3 radii = axes;
#ifdef DOTS
    vec3 point = vec3(0.0), normal = vec3(0.0);
#else
    vec3 point = axes * vertex;
    axes /= dot(abs(axes[0]) + abs(axes[1]) + abs(axes[2]), vec3(1.0));
    vec3 normal = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])) * vertexNormal;
#endif

#ifdef MOVING
    vec4 offsetAndPhase = uintBitsToFloat(texelFetch(table, at + ivec2(4, 0), 0));
    vec4 axisAndSpeed = uintBitsToFloat(texelFetch(table, at + ivec2(5, 0), 0));
    float angle = offsetAndPhase.w + axisAndSpeed.w * time;
    vec2 ofHalf = cosAndSin(0.5 * (angle - 6.2831853 * round(angle / 6.2831853)));
    vec4 spin = vec4(axisAndSpeed.xyz * ofHalf.y, ofHalf.x);
    vec3 offset = offsetAndPhase.xyz * perUnit;
    vec3 spunOffset = turned(spin, offset);
    center += spunOffset - offset;
    vec3 lever = aboutOwnOrigin > 0.5 ? spunOffset : center;
    center = (center - lever) + turned(turn, stretch * lever) + shift;
    point = turned(turn, stretch * turned(spin, point));
    normal = turned(turn, normalStretch * turned(spin, normal));
    radii = stretch * mat3(turned(spin, radii[0]), turned(spin, radii[1]), turned(spin, radii[2]));
#endif

#ifdef IN_VIEW_SPACE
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
#ifdef SNAPPED
    lift += snap(gl_Position, seen, normal);
#endif
    gl_Position.z = (gl_Position.z + projection[2].z * lift * gl_Position.w) / (1.0 + projection[2].w * lift);
    float radius = sqrt(largestOf(vec3(dot(radii[0], radii[0]), dot(radii[1], radii[1]), dot(radii[2], radii[2]))));
    float radiusInPixels = radius * pixelsPerUnit / (max(gl_Position.w, 1e-9) * max(pixelRatio, 1.0));
#ifdef CUT
    heightsA = (sectionsA * vec4(seen, 1.0)).xyz;
    heightsB = (sectionsB * vec4(seen, 1.0)).xyz;
#endif

    bool hasOwnColor = (rest.w & 0x2000000u) != 0u;
    bool selected = (rest.w & 0x1000000u) != 0u && selectionColor.a > 0.0;
    float outlined = selected && selectionMask > 0.5 ? -1.0 : 1.0;
    vec3 color = hasOwnColor ? vec3(uvec3(rest.w >> 16, rest.w >> 8, rest.w) & 255u) / 255.0 : defaultColor.rgb;
    float alpha = 1.0;
#ifdef PAINTED
    vec4 painted = vec4(toLinear(color) * toLinear(vertexColor.rgb), vertexColor.a);
    color = toSrgb(painted.rgb);
    alpha = painted.a;
#endif

#if defined(EDGES)
    // Darker than the surface, or lighter if that is nearly black.
    color = dot(color, vec3(0.3, 0.55, 0.15)) > 0.17 ? 0.22 * color : 0.5 * color + 0.42;
    color = edgesAreInk < 0.5 ? color : selected ? selectionColor.rgb : inkColor.rgb;
    float spacing = exp2(vertexNormal.x * spacingRange) * radiusInPixels;
    shade = vec4(color, clamp(spacing / firstEdgeSpacing - 1.0, 0.0, 1.0));
#elif defined(UNLIT)
    gl_PointSize = max(width, 1.0);
    shade = vec4(selected ? asSelected(color) : color, outlined * max(alpha, 1e-3));
#elif defined(DOTS)
    gl_PointSize = max(vertex.x * perUnit * pixelsPerUnit / gl_Position.w, 1.0);
    shade = vec4(selected ? asSelected(color) : color, outlined);
#else
    normal *= inversesqrt(max(dot(normal, normal), 1e-36));
    float light = lightAt(normal);
    shade.a = outlined * sqrt(lightAt(-normal) / light);
#ifdef PAINTED
    shade.rgb = vec3(light, highlightAt(normal), selected ? 1.0 : 0.0);
    paint = painted;
    place = vertexPlace;
#else
    shade.rgb = lit(selected ? asSelected(color) : color, light, highlightAt(normal));
#endif
#endif

#ifdef SEE_THROUGH
    vec3 toEye = projection[2].w != 0.0 ? -normalize(seen) : vec3(0.0, 0.0, 1.0);
    // An object too small for edges is filled, or it would vanish.
    facingAndFill = vec2(dot(normal, toEye), max(fill, 0.4 * (1.0 - smoothstep(3.0, 9.0, radiusInPixels))));
#endif
})";

// Turns a line into a quad, since a core profile has no wide lines.
inline constexpr const char* wideLineShader = R"(
layout(lines) in;
layout(triangle_strip, max_vertices = 4) out;
invariant gl_Position;
in vec4 lineShade[];
out vec4 shade;
#ifdef CUT
in vec3 lineHeightsA[], lineHeightsB[];
out vec3 heightsA, heightsB;
#endif
uniform vec2 pictureSize;
uniform float width;

void emit(float along, vec2 offset) {
    gl_Position = along < 1.0 ? mix(gl_in[0].gl_Position, gl_in[1].gl_Position, along) : gl_in[1].gl_Position;
    gl_Position.xy += offset * width / pictureSize * gl_Position.w;
    shade = mix(lineShade[0], lineShade[1], along);
#ifdef CUT
    heightsA = mix(lineHeightsA[0], lineHeightsA[1], along);
    heightsB = mix(lineHeightsB[0], lineHeightsB[1], along);
#endif
    EmitVertex();
}

void main() {
    // Only the part beyond the near plane has a direction on the screen.
    vec4 a = gl_in[0].gl_Position, b = gl_in[1].gl_Position;
    vec2 beyond = vec2(a.z + a.w, b.z + b.w);
    if (beyond.x < 0.0 && beyond.y < 0.0)
        return;
    float crossing = beyond.x / (beyond.x - beyond.y);
    float from = beyond.x < 0.0 ? crossing : 0.0, to = beyond.y < 0.0 ? crossing : 1.0;
    vec4 first = mix(a, b, from), last = mix(a, b, to);
    vec2 along = (last.xy / last.w - first.xy / first.w) * pictureSize;
    along = dot(along, along) > 0.0 ? normalize(along) : vec2(1.0, 0.0);
    // The ends reach over a little, which closes the joints of a polyline.
    vec2 across = vec2(-along.y, along.x), over = 0.5 * along;
    emit(from, across - over);
    emit(from, -across - over);
    emit(to, across + over);
    emit(to, over - across);
})";

inline constexpr const char* meshFragmentShader = R"(
in vec4 shade;
out vec4 fragment;
#ifdef CUT
in vec3 heightsA, heightsB;
#endif
#if defined(PAINTED) && !defined(UNLIT)
in vec4 paint;
in vec2 place;
#endif
#ifdef SEE_THROUGH
in vec2 facingAndFill;
#endif
uniform sampler2D image;
uniform vec4 flatColor, inkColor;
uniform vec2 tileOrigin;
uniform float opacity, alphaCutoff, usesAlpha, pixelRatio;

void main() {
    vec3 color = shade.rgb;
    float alpha = 1.0;
    bool isLeftOut = false;
#if defined(UNLIT)
    alpha = abs(shade.a);
#elif defined(PAINTED)
    vec4 base = paint;
#ifdef TEXTURED
    vec4 texel = texture(image, place);
    base *= vec4(min(texel.rgb / max(texel.a, 1e-3), 1.0), texel.a);
#endif
    // With multisampling, values are extrapolated at the rim of a triangle.
    color = toSrgb(clamp(base.rgb, 0.0, 1.0));
    color = lit(shade.z > 0.5 ? asSelected(color) : color, max(shade.x, 0.0), max(shade.y, 0.0));
    alpha = clamp(base.a, 0.0, 1.0);
#endif
#ifdef MASKED
    isLeftOut = alpha < alphaCutoff;
#endif
    alpha = mix(1.0, alpha, usesAlpha) * opacity;

#if defined(DOTS) || defined(ROUND)
    vec2 at = 2.0 * gl_PointCoord - 1.0;
    isLeftOut = isLeftOut || dot(at, at) > 1.05;
#endif
#if defined(DOTS)
    // A sphere impostor, lit from the top left like the meshes.
    color = lit(color, 0.66 - 0.2 * at.x - 0.32 * at.y, 0.0);
#elif defined(CAP)
    float pitch = 11.0 * pixelRatio, toLine = abs(mod(dot(gl_FragCoord.xy + tileOrigin, vec2(1.0, -1.0)), pitch) - 0.5 * pitch);
    color = mix(color, largestOf(color) > 0.3 ? 0.62 * color : color + 0.2, clamp(0.7 * pixelRatio + 0.5 - toLine, 0.0, 1.0));
#elif !defined(UNLIT)
    color *= gl_FrontFacing ? 1.0 : abs(shade.a);
#endif

#ifdef SEE_THROUGH
    // The contour is where a curved face turns away from the eye.
    float toContour = abs(facingAndFill.x) / (fwidth(facingAndFill.x) + 1e-9);
    float contour = 0.6 * clamp(0.5 + pixelRatio - toContour, 0.0, 1.0);
    color = mix(color, inkColor.rgb, contour / (contour + facingAndFill.y + 1e-6));
    alpha *= max(facingAndFill.y, contour);
#endif
#ifdef DRAWN_TWICE
    alpha = 1.0 - sqrt(1.0 - min(alpha, 1.0));
#endif

#if defined(FLAT)
    fragment = flatColor;
#elif defined(BLENDED)
    fragment = vec4(clamp(color, 0.0, 1.0), 1.0) * alpha;
#else
    fragment = vec4(color, shade.a < 0.0 ? 0.0 : 1.0);
#endif
#ifdef CUT
    isLeftOut = isLeftOut || largestOf(max(heightsA, heightsB)) > 0.0;
#endif
    // Without a discard in the shader, a driver can test depth before it runs.
#if defined(CUT) || defined(MASKED) || defined(DOTS) || defined(ROUND)
    if (isLeftOut)
        discard;
#endif
})";

}  // namespace grip3d
