#pragma once

#include <grip3d/Camera.h>

#include "geometry/Bvh.h"

namespace grip3d {

inline bool isPerspective(const Camera& camera) {
    return camera.projection() == PerspectiveProjection;
}
inline QPointF viewCenter(const Camera& camera) {
    return {camera.viewport().width() / 2, camera.viewport().height() / 2};
}
inline double pixelSizeAt(const Camera& camera, const Vec3& point) {
    return camera.pixelSizeAt(camera.depthOf(point));
}
/// A world direction as the screen shows it at the view's centre.
inline QPointF onScreen(const Camera& camera, const Vec3& direction) {
    return {camera.right().dot(direction), -camera.up().dot(direction)};
}

/// Whether screenPosition() means anything for the point.
inline bool isInFront(const Camera& camera, const Vec3& point) {
    return !isPerspective(camera) || camera.depthOf(point) > 1e-9 * (point - camera.eye()).norm();
}

inline QPointF screenPosition(const Camera& camera, const Vec3& point) {
    return viewCenter(camera) + onScreen(camera, point - camera.eye()) / pixelSizeAt(camera, point);
}

/// The unit direction in which the point is seen.
inline Vec3 viewDirectionTo(const Camera& camera, const Vec3& point) {
    return isPerspective(camera) && point != camera.eye() ? (point - camera.eye()).normalized() : camera.forward();
}

/// What a circle of this radius on screen covers, along a ray of the camera.
inline Beam beamOf(const Camera& camera, double pixels) {
    const double size = pixels * camera.pixelSizeAt(1);
    return isPerspective(camera) ? Beam{0, size} : Beam{size, 0};
}

/// Whether the two show every point at the same place.
inline bool isSameView(const Camera& a, const Camera& b) {
    return a.eye() == b.eye() && a.forward() == b.forward() && a.up() == b.up() && a.distance() == b.distance() &&
           a.projection() == b.projection() && a.fieldOfView() == b.fieldOfView() && a.viewport() == b.viewport();
}

/// Likewise, with the same depths.
inline bool isSamePicture(const Camera& a, const Camera& b) {
    return isSameView(a, b) && a.nearPlane() == b.nearPlane() && a.farPlane() == b.farPlane();
}

/// The least and the greatest depth in a box that is not empty.
inline std::pair<double, double> depthRange(const Camera& camera, const Bounds& bounds) {
    const double middle = camera.depthOf(bounds.center());
    const double spread = camera.forward().cwiseAbs().dot(bounds.sizes()) / 2;
    return {middle - spread, middle + spread};
}

}  // namespace grip3d
