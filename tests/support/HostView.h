#pragma once

#include "support/Stage.h"

namespace grip3d::test {

/// The camera of a host that owns its viewport, with OpenGL's arithmetic and none of the library's.
struct HostView {
    /// As glFrustum and glOrtho. `window` has y pointing up, and lies at depth 1 for a perspective projection.
    static Mat4 projectionOf(Projection kind, const QRectF& window, double nearPlane, double farPlane) {
        const double x = 2 / window.width();
        const double y = 2 / window.height();
        const QPointF middle = window.center();
        const double ratio = nearPlane / farPlane;
        Mat4 matrix = Mat4::Zero();
        if (kind == PerspectiveProjection) {
            matrix.row(0) << x, 0, x * middle.x(), 0;
            matrix.row(1) << 0, y, y * middle.y(), 0;
            matrix.row(2) << 0, 0, (ratio + 1) / (ratio - 1), 2 * nearPlane / (ratio - 1);
            matrix.row(3) << 0, 0, -1, 0;
        } else {
            matrix.row(0) << x, 0, 0, -x * middle.x();
            matrix.row(1) << 0, y, 0, -y * middle.y();
            matrix.row(2) << 0, 0, 2 / (nearPlane - farPlane), (farPlane + nearPlane) / (nearPlane - farPlane);
            matrix.row(3) << 0, 0, 0, 1;
        }
        return matrix;
    }

    /// A view with random roll, lens shift and pixel shape, which shows `target` at its centre. The lens axis is
    /// outside the viewport in about half of them.
    static HostView random(Dice& dice, Projection kind, const Vec& eye, const Vec& target, const QSizeF& size) {
        const double away = (target - eye).norm();
        const double height = dice.between(0.4, 0.8);
        const double width = height * size.width() / size.height() * std::exp2(dice.between(-1, 1));
        const QPointF middle(width * dice.between(-0.6, 0.6), height * dice.between(-0.8, 0.8));
        const Vec sight = Vec(middle.x(), middle.y(), -1).normalized();
        const Vec wanted = (target - eye) / away;
        const Quat orientation =
            turn(dice.between(-pi, pi), wanted) * turn(std::acos(sight.dot(wanted)), sight.cross(wanted));
        const double scale = kind == PerspectiveProjection ? 1 : -away * sight.z();
        const QRectF window((middle - QPointF(width, height) / 2) * scale, QSizeF(width, height) * scale);
        Mat4 view = Mat4::Identity();
        view.topLeftCorner<3, 3>() = orientation.conjugate().toRotationMatrix();
        view.topRightCorner<3, 1>() = orientation.conjugate() * -eye;
        const double nearPlane = kind == PerspectiveProjection ? away / 20 : dice.pick({-away, away / 20});
        const double farPlane = kind == PerspectiveProjection && dice.oneIn(3) ? qInf() : away * 20;
        return {view, projectionOf(kind, window, nearPlane, farPlane), size};
    }

    /// Returns normalised device coordinates.
    Vec toDevice(const Vec& point) const {
        const Eigen::Vector4d inView = view * point.homogeneous();
        return (projection * inView).hnormalized();
    }
    QPointF project(const Vec& point) const {
        const Vec device = toDevice(point);
        return {viewport.width() * (1 + device.x()) / 2, viewport.height() * (1 - device.y()) / 2};
    }
    Camera camera() const { return Camera::fromMatrices(view, projection, viewport).value(); }

    Mat4 view, projection;
    QSizeF viewport;
};

}  // namespace grip3d::test
