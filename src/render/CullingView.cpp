#include "render/CullingView.h"

#include "camera/Screen.h"

namespace grip3d {

CullingView::CullingView(const InstanceTable& instances, const SceneView& sceneView,
                         OcclusionBuffer::SamplePattern samples, double subpixel)
    : table(instances),
      view(sceneView),
      pattern(std::move(samples)),
      m_subpixel(subpixel),
      m_origin(viewOrigin(view.camera)),
      m_mostPixelsPerUnit(view.look.pixelRatio /
                          (view.camera.pixelSizeAt(view.camera.nearPlane()) * shortPixelSide(view.camera))) {
    const Camera& camera = view.camera;
    const Mat4 clip = camera.projectionMatrix();
    m_toPixels.row(0) = view.pixels.width() / 2.0 * (clip.row(0) + clip.row(3));
    m_toPixels.row(1) = view.pixels.height() / 2.0 * (clip.row(1) + clip.row(3));
    // In perspective, nearness is the reciprocal of the depth. Either way, it is in units of the camera's distance.
    m_toPixels.row(2) = isPerspective(camera) ? Eigen::RowVector4d(0, 0, 0, camera.distance())
                                              : Eigen::RowVector4d(0, 0, 1 / camera.distance(), 1);
    m_toPixels.row(3) = clip.row(3);
    // This changes no point, but keeps floats in range at any scale.
    m_toPixels /= isPerspective(camera) ? camera.distance() : 1;

    const auto nearnessAt = [&](double depth) {
        return (m_toPixels * Eigen::Vector4d(0, 0, -depth, 1)).hnormalized().z();
    };
    const double range = nearnessAt(camera.nearPlane()) - nearnessAt(camera.farPlane());
    m_nearPlane = float(nearnessAt(camera.nearPlane()) - 1e-4 * range);
    // Flush faces are lifted by less than a pixel.
    const double pixel = longPixelSide(camera) * camera.pixelSizeAt(camera.distance()) / camera.distance();
    m_tolerance = {0, float(isPerspective(camera) ? pixel : 0),
                   float(1e-6 * range + (isPerspective(camera) ? 0 : pixel))};
    m_toPixels.leftCols<3>() *= camera.orientation().conjugate().toRotationMatrix();
}

Mat4 CullingView::toGrid(const QRect& area) const {
    const auto samples = double(pattern.size());
    Mat4 matrix = m_toPixels;
    matrix.row(0) = samples * matrix.row(0) - (samples * area.x() + 0.5) * matrix.row(3);
    matrix.row(1) = samples * matrix.row(1) - (samples * area.y() + 0.5) * matrix.row(3);
    return matrix;
}

double CullingView::columnOf(const Vec3& point) const {
    const Eigen::Vector4d projected = m_toPixels * (point - eye).homogeneous();
    return projected.x() / std::max(projected.w(), 1e-9);
}

Mat4 CullingView::sidesOf(const QRect& area, const Mat4& toGrid) const {
    // Edges reach past an object's bounds.
    const double margin = 2 * std::max(view.look.pixelRatio, 1.0);
    const auto line = [&](double pixels) -> Eigen::RowVector4d {
        return pixels * double(pattern.size()) * toGrid.row(3);
    };
    Mat4 sides;
    sides << toGrid.row(0) + line(margin), line(area.width() + margin) - toGrid.row(0), toGrid.row(1) + line(margin),
        line(area.height() + margin) - toGrid.row(1);
    const Eigen::Array4d lengths = sides.leftCols<3>().rowwise().norm();
    return sides.array().colwise() / lengths;
}

float CullingView::errorInPixels(const DrawItem& item) const {
    // The error of the shader's floats, relative to the lengths that it works with.
    constexpr double rounding = 4e-7;
    const Instance& instance = table[item.slot];
    const auto radius = double(instance.radius);
    const double pixelsPerUnit =
        std::min(view.look.pixelRatio / (double(item.pixelSize) * radius), m_mostPixelsPerUnit);
    return float(m_subpixel / 2 +
                 rounding * (((instance.center - m_origin).norm() + radius) * pixelsPerUnit + view.pixels.width()));
}

OcclusionBuffer::Tolerance CullingView::surfaceTolerance(float errorInPixels) const {
    return {errorInPixels * float(pattern.size()), m_tolerance.relativeNearness, m_tolerance.nearness};
}

OcclusionBuffer::Tolerance CullingView::edgeTolerance() const {
    // Edges are lifted towards the eye by less than this many pixels.
    constexpr float lift = 3;
    const float reach = float(0.75 * std::max(view.look.pixelRatio, 1.0)) + largestErrorInPixels;
    return {reach * float(pattern.size()), lift * m_tolerance.relativeNearness, lift * m_tolerance.nearness};
}

}  // namespace grip3d
