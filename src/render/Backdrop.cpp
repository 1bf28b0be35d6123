#include "render/Backdrop.h"

#include "render/DepthSlices.h"

namespace grip3d {

Backdrop::Backdrop(Gl& gl) : m_gl(gl) {}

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
