#include <grip3d/Camera.h>

#include "camera/Screen.h"

namespace grip3d {

double Camera::pixelSizeAt(double depth) const {
    return (isPerspective(*this) ? depth : m_distance) * m_viewHeightPerDepth / m_viewport.height();
}

Mat4 Camera::viewMatrix() const {
    Mat4 matrix = Mat4::Identity();
    matrix.topLeftCorner<3, 3>() = m_axes.transpose();
    matrix.topRightCorner<3, 1>() = -(m_axes.transpose() * m_eye);
    return matrix;
}

Mat4 Camera::projectionMatrix() const {
    Mat4 matrix = Mat4::Zero();
    matrix(0, 0) = 2 / (pixelSizeAt(1) * m_viewport.width());
    matrix(1, 1) = 2 / (pixelSizeAt(1) * m_viewport.height());
    const double range = m_far - m_near;
    if (isPerspective(*this)) {
        matrix(2, 2) = -(m_far + m_near) / range;
        matrix(2, 3) = -2 * m_far * m_near / range;
        matrix(3, 2) = -1;
    } else {
        matrix(2, 2) = -2 / range;
        matrix(2, 3) = -(m_far + m_near) / range;
        matrix(3, 3) = 1;
    }
    return matrix;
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
    const QPointF offset = (position - viewCenter(*this)) * pixelSizeAt(1);
    return {m_eye, (m_axes * Vec3(offset.x(), -offset.y(), -1)).normalized()};
}

Vec3 Camera::unproject(const QPointF& position, double depth) const {
    const QPointF offset = (position - viewCenter(*this)) * pixelSizeAt(depth);
    return m_eye + m_axes * Vec3(offset.x(), -offset.y(), -depth);
}

}  // namespace grip3d
