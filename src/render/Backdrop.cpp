#include "render/Backdrop.h"

#include "render/DepthSlices.h"

namespace grip3d {
namespace {

constexpr const char* gradientShader = R"(
in vec2 position;
out vec4 fragment;
uniform vec4 top, bottom;
void main() { fragment = vec4(mix(bottom.rgb, top.rgb, 0.5 + 0.5 * position.y), 1.0); })";

// Lengths are in cells of the finest grid. Coordinates are along the grid's own axes, with z as the height above it.
constexpr const char* gridShader = R"(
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

}  // namespace

Backdrop::Backdrop(Gl& gl)
    : m_gl(gl), m_gradient(fullScreenVertexShader, gradientShader), m_grid(fullScreenVertexShader, gridShader) {}

void Backdrop::drawBackground(const Theme& theme) {
    const QColor& top = theme.backgroundTop;
    const bool plain = top == theme.backgroundBottom;
    m_gl.glClearColor(top.redF(), top.greenF(), top.blueF(), 1);
    m_gl.glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT | (plain ? GL_COLOR_BUFFER_BIT : 0));
    if (plain)
        return;
    m_gradient.bind().set("top", top).set("bottom", theme.backgroundBottom);
    m_gl.glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Backdrop::drawGrid(const Camera& camera, const Ground& ground, const Theme& theme, double pixelRatio) {
    // An orthographic side view sees the ground edge-on, so it gets a vertical grid behind the scene instead.
    const int facing = dominantIndex(camera.forward());
    const bool vertical =
        !isPerspective(camera) && facing != upIndex(ground.up) && std::abs(camera.forward()[facing]) > 1 - 1e-9;
    const int normal = vertical ? facing : upIndex(ground.up);
    const int first = (normal + 1) % 3;
    const int second = (normal + 2) % 3;
    const auto onGrid = [&](const Vec3& vector) { return Vec3(vector[first], vector[second], vector[normal]); };

    const Vec3 viewpoint = viewOrigin(camera);
    const Vec3 sight = viewCenterDirection(camera);
    const double height = vertical ? 0 : viewpoint[normal] - ground.height;
    const double typicalDepth =
        std::max(std::abs(height) / std::max(std::abs(sight[normal]), 0.3), camera.distance() * 1e-6);
    const double cell = std::pow(10.0, std::ceil(std::log10(3 * camera.pixelSizeAt(typicalDepth))));
    const Vec3 eye = onGrid(viewpoint) / cell;
    const Vec3 start(std::remainder(eye.x(), 100), std::remainder(eye.y(), 100), height / cell);

    const QPointF half = toSquareUnits(camera, viewCenter(camera)) * camera.pixelSizeAt(1);
    Mat3 sideways = Mat3::Zero();
    sideways.col(0) = onGrid(camera.right()) * half.x();
    sideways.col(1) = onGrid(camera.up()) * half.y();
    Mat3 origin = isPerspective(camera) ? Mat3::Zero() : Mat3(sideways / cell);
    Mat3 direction = isPerspective(camera) ? sideways : Mat3::Zero();
    origin.col(2) = start;
    direction.col(2) = onGrid(sight);

    const DepthSlices slices(camera);
    m_grid.bind().set("rayOrigin", origin).set("rayDirection", direction);
    m_grid.set("worldOrigin", QPointF(start.x() - eye.x(), start.y() - eye.y()));
    m_grid.set("clipPlanes", QPointF(camera.nearPlane(), slices.farPlane()) / cell);
    m_grid.set("sliceCount", double(slices.count())).set("sliceRatio", slices.ratio());
    m_grid.set("pixelRatio", pixelRatio).set("behindEverything", vertical ? 1.0 : 0.0).set("lineColor", theme.grid);
    m_grid.set("firstAxisColor", theme.axes[first]).set("secondAxisColor", theme.axes[second]);
    m_gl.glEnable(GL_BLEND);
    m_gl.glDepthMask(GL_FALSE);
    m_gl.glDrawArrays(GL_TRIANGLES, 0, 3);
    m_gl.glDepthMask(GL_TRUE);
    m_gl.glDisable(GL_BLEND);
}

}  // namespace grip3d
