#include <grip3d/Camera.h>

#include "camera/Screen.h"

namespace grip3d {

double Camera::pixelSizeAt(double depth) const {
    return (isPerspective(*this) ? depth : m_distance) * m_viewHeightPerDepth / m_viewport.height();
}

Camera Camera::withViewport(const QSizeF& viewport) const {
    Camera resized = *this;
    if (!viewport.isEmpty())
        resized.m_viewport = viewport;
    return resized;
}

Camera Camera::withClipPlanes(double nearPlane, double farPlane) const {
    Camera clipped = *this;
    clipped.m_near = nearPlane;
    clipped.m_far = farPlane;
    return clipped;
}

std::optional<QPointF> Camera::project(const Vec3& point) const {
    const double depth = depthOf(point);
    if (!(isPerspective(*this) ? depth > 0 : depth >= std::min(m_near, 0.0)))
        return std::nullopt;
    return screenPosition(*this, point);
}

Ray Camera::rayAt(const QPointF& position) const {
    if (!isPerspective(*this))
        return {unproject(position, std::min(m_near, 0.0)), forward()};
    return {m_eye, (m_axes * (fromLensAxis(*this, position) * pixelSizeAt(1) - Vec3::UnitZ())).normalized()};
}

Vec3 Camera::unproject(const QPointF& position, double depth) const {
    return m_eye + m_axes * (fromLensAxis(*this, position) * pixelSizeAt(depth) - Vec3::UnitZ() * depth);
}

bool Camera::operator==(const Camera& other) const {
    // QPointF and QSizeF compare fuzzily, so their components are listed.
    const auto numbers = [](const Camera& camera) {
        return std::array{camera.m_distance,
                          camera.m_fieldOfView,
                          camera.m_viewHeightPerDepth,
                          camera.m_lensShift.x(),
                          camera.m_lensShift.y(),
                          camera.m_pixelAspectRatio,
                          camera.m_near,
                          camera.m_far,
                          camera.m_viewport.width(),
                          camera.m_viewport.height()};
    };
    return m_eye == other.m_eye && m_axes == other.m_axes && m_projection == other.m_projection &&
           numbers(*this) == numbers(other);
}

}  // namespace grip3d
