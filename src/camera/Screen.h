// Screen-space arithmetic for a camera. A lens may be off-centre and its pixels need not be square, so code outside
// this folder uses these helpers and does not combine viewCenter() with pixelSizeAt() itself.
//
// "Square units" are screen offsets in which both x and y count pixel heights, so that angles and lengths are true.
#pragma once

#include <grip3d/Camera.h>

#include "geometry/Bvh.h"
#include "geometry/Clipping.h"

#include <QRectF>

namespace grip3d {

inline bool isPerspective(const Camera& camera) {
    return camera.projection() == PerspectiveProjection;
}
inline bool hasValidClipPlanes(const Camera& camera) {
    return camera.nearPlane() < camera.farPlane() &&
           (isPerspective(camera) ? isPositive(camera.nearPlane())
                                  : std::isfinite(camera.farPlane() - camera.nearPlane()));
}
/// Returns the centre of the viewport. The lens axis is at Camera::lensCenter(), which may be elsewhere.
inline QPointF viewCenter(const Camera& camera) {
    return {camera.viewport().width() / 2, camera.viewport().height() / 2};
}
/// Returns the height in the world that a pixel covers at the depth of `point`.
inline double pixelSizeAt(const Camera& camera, const Vec3& point) {
    return camera.pixelSizeAt(camera.depthOf(point));
}

inline QPointF toSquareUnits(const Camera& camera, QPointF pixels) {
    return {pixels.x() * camera.pixelAspectRatio(), pixels.y()};
}
inline QPointF toPixels(const Camera& camera, QPointF squareUnits) {
    return {squareUnits.x() / camera.pixelAspectRatio(), squareUnits.y()};
}
/// Returns the components of a world direction to the right and down the screen, without the lens's distortion.
inline QPointF onScreen(const Camera& camera, const Vec3& direction) {
    return {camera.right().dot(direction), -camera.up().dot(direction)};
}
/// Returns the world offset, parallel to the screen, that covers `pixels` where a pixel is one unit high.
inline Vec3 acrossView(const Camera& camera, QPointF pixels) {
    const QPointF offset = toSquareUnits(camera, pixels);
    return camera.right() * offset.x() - camera.up() * offset.y();
}
/// Returns the offset of `position` from the lens axis along the x and y of view space, in pixel heights.
inline Vec3 fromLensAxis(const Camera& camera, QPointF position) {
    const QPointF offset = toSquareUnits(camera, position - camera.lensCenter());
    return {offset.x(), -offset.y(), 0};
}
/// Returns the point at depth 0 that the centre of the viewport is seen from. It is the eye, unless the camera is
/// orthographic and off-centre.
inline Vec3 viewOrigin(const Camera& camera) {
    return camera.unproject(viewCenter(camera), 0);
}
/// Returns the direction of the ray through the centre of the viewport, scaled to advance by one unit of depth.
inline Vec3 viewCenterDirection(const Camera& camera) {
    const double spread = isPerspective(camera) ? camera.pixelSizeAt(1) : 0;
    return camera.forward() + acrossView(camera, viewCenter(camera) - camera.lensCenter()) * spread;
}

/// Returns whether screenPosition() is defined for the point.
inline bool isInFront(const Camera& camera, const Vec3& point) {
    return !isPerspective(camera) || camera.depthOf(point) > 1e-9 * (point - camera.eye()).norm();
}

inline QPointF screenPosition(const Camera& camera, const Vec3& point) {
    return camera.lensCenter() + toPixels(camera, onScreen(camera, point - camera.eye())) / pixelSizeAt(camera, point);
}

/// Returns homogeneous pixel coordinates (x, y, w), measured from the screen position `origin`. `vector` is a point
/// relative to the eye if `weight` is 1, and a direction if it is 0.
inline Vec3 homogeneousPosition(const Camera& camera, QPointF origin, const Vec3& vector, double weight) {
    const double w = isPerspective(camera) ? camera.forward().dot(vector) : weight;
    const QPointF xy =
        toPixels(camera, onScreen(camera, vector)) / camera.pixelSizeAt(1) - (origin - camera.lensCenter()) * w;
    return {xy.x(), xy.y(), w};
}

/// Returns the point of a segment that is the fewest pixels from `position`.
inline Vec3 nearestOnScreen(const Camera& camera, const Vec3& from, const Vec3& to, QPointF position) {
    const Vec3 start = homogeneousPosition(camera, position, from - camera.eye(), 1);
    const Vec3 step = homogeneousPosition(camera, position, to - from, 0);
    const Vec3 alongLine = step * start.z() - start * step.z();
    const double fraction = -start.dot(alongLine) / step.dot(alongLine);
    if (!std::isfinite(fraction))
        return from;
    // Past the vanishing point, the far end is nearest.
    if (start.z() + fraction * step.z() <= 0)
        return step.z() > 0 ? to : from;
    return from + (to - from) * std::clamp(fraction, 0.0, 1.0);
}

/// Returns the unit direction in which the camera sees the point.
inline Vec3 viewDirectionTo(const Camera& camera, const Vec3& point) {
    return isPerspective(camera) && point != camera.eye() ? (point - camera.eye()).normalized() : camera.forward();
}

/// Returns the longer and the shorter side of a pixel, in pixel heights.
inline double longPixelSide(const Camera& camera) {
    return std::max(camera.pixelAspectRatio(), 1.0);
}
inline double shortPixelSide(const Camera& camera) {
    return std::min(camera.pixelAspectRatio(), 1.0);
}

/// Returns the cone or cylinder about a camera ray that contains a circle of `pixels` radius on screen.
inline Beam beamOf(const Camera& camera, double pixels) {
    const double size = pixels * longPixelSide(camera) * camera.pixelSizeAt(1);
    return isPerspective(camera) ? Beam{0, size} : Beam{size, 0};
}

/// Returns the four sides of the frustum through `window`, in view space. Their unit normals point inwards.
inline std::array<ClipPlane, 4> frustumSides(const Camera& camera, const QRectF& window) {
    const double pixelAtEye = camera.pixelSizeAt(0);
    const double pixelGrowth = camera.pixelSizeAt(1) - pixelAtEye;
    const auto side = [&](const Vec3& inward, QPointF corner) {
        const double edge = inward.dot(fromLensAxis(camera, corner));
        const Vec3 normal = inward + Vec3::UnitZ() * (edge * pixelGrowth);
        return ClipPlane{normal.normalized(), -edge * pixelAtEye / normal.norm()};
    };
    return {side(Vec3::UnitX(), window.topLeft()), side(-Vec3::UnitX(), window.bottomRight()),
            side(Vec3::UnitY(), window.bottomRight()), side(-Vec3::UnitY(), window.topLeft())};
}
/// Returns the viewport, grown by `margin` pixels on each side.
inline QRectF viewRect(const Camera& camera, double margin) {
    return QRectF(QPointF(), camera.viewport()).adjusted(-margin, -margin, margin, margin);
}

/// Returns whether the two cameras show every point at the same screen position.
inline bool isSameView(const Camera& a, const Camera& b) {
    return a.eye() == b.eye() && a.forward() == b.forward() && a.up() == b.up() && a.projection() == b.projection() &&
           a.pixelSizeAt(1) == b.pixelSizeAt(1) && a.viewport() == b.viewport() && a.lensCenter() == b.lensCenter() &&
           a.pixelAspectRatio() == b.pixelAspectRatio();
}

/// Returns whether the two cameras also give every point the same value in the depth buffer.
inline bool isSamePicture(const Camera& a, const Camera& b) {
    return a == b;
}

/// Returns the smallest and the largest depth in a box that is not empty.
inline std::pair<double, double> depthRange(const Camera& camera, const Bounds& bounds) {
    const double middle = camera.depthOf(bounds.center());
    const double spread = camera.forward().cwiseAbs().dot(bounds.sizes()) / 2;
    return {middle - spread, middle + spread};
}

}  // namespace grip3d
