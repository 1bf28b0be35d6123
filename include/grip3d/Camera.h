#pragma once

#include <grip3d/Enums.h>
#include <grip3d/Ray.h>

#include <QPointF>
#include <QSizeF>
#include <optional>

namespace grip3d {

/// A camera, as a value. Screen positions are in logical pixels, from the top left corner of the viewport.
///
/// An orthographic camera shows as much as a perspective one shows at its target. It also sees what lies behind its
/// eye, so that zooming never cuts into the scene.
class GRIP3D_EXPORT Camera {
public:
    /// Returns the camera that shows what @p view and @p projection show in a viewport of the size @p viewport.
    ///
    /// The matrices follow OpenGL's conventions. They may be perspective or orthographic, with roll, an off-centre
    /// lens, non-square pixels and an infinite far plane, and they may have been stored in floats. A uniform scale in
    /// @p view and a positive factor on the whole of @p projection are accepted too. The camera's own matrices then
    /// have the same product up to a factor, and its clip planes are in world units.
    ///
    /// Returns nothing if the viewport is empty, if a matrix is singular or not finite, or if the matrices mirror,
    /// shear, scale unevenly, reverse the depth, tilt a clip plane or project obliquely.
    ///
    /// Matrices do not contain a target. For a perspective camera, distance() is the geometric mean of the clip
    /// planes, but at most 1000 times nearPlane(). An orthographic camera gets the default field of view, and the
    /// distance at which that shows as much.
    static std::optional<Camera> fromMatrices(const Mat4& view, const Mat4& projection, const QSizeF& viewport);

    /// Returns the camera's position.
    Eigen::Vector3d eye() const { return m_eye; }
    /// Returns the unit direction of the lens axis.
    Eigen::Vector3d forward() const { return -m_axes.col(2); }
    /// Returns the unit direction that points up on screen.
    Eigen::Vector3d up() const { return m_axes.col(1); }
    /// Returns the unit direction that points right on screen.
    Eigen::Vector3d right() const { return m_axes.col(0); }
    /// Returns the rotation that takes X, Y and -Z to right(), up() and forward().
    Quat orientation() const { return Quat(m_axes); }
    /// Returns the distance from the eye to the target.
    double distance() const { return m_distance; }
    /// Returns the point that the camera looks at. It appears at lensCenter().
    Eigen::Vector3d target() const { return m_eye + forward() * m_distance; }
    /// Returns the kind of projection. The default is perspective.
    Projection projection() const { return m_projection; }
    /// Returns the vertical field of view in degrees, as it would be with a centred lens. The default is 45.
    double fieldOfView() const { return m_fieldOfView; }
    /// Returns the size of the viewport in logical pixels. It is never empty.
    QSizeF viewport() const { return m_viewport; }
    /// Returns the screen position of the lens axis, also called the principal point. It is the centre of the
    /// viewport unless the lens is off-centre, and may then lie outside the viewport.
    QPointF lensCenter() const {
        return {m_viewport.width() / 2 * (1 + m_lensShift.x()), m_viewport.height() / 2 * (1 - m_lensShift.y())};
    }
    /// Returns the width that a pixel covers in the world, divided by the height that it covers. The default is 1.
    double pixelAspectRatio() const { return m_pixelAspectRatio; }
    /// Returns the smallest depth that is drawn. It may be negative for an orthographic camera.
    double nearPlane() const { return m_near; }
    /// Returns the largest depth that is drawn. It may be infinite for a perspective camera.
    double farPlane() const { return m_far; }

    /// Returns the matrix from world space to view space, as in OpenGL.
    Mat4 viewMatrix() const;
    /// Returns the matrix from view space to clip space, as in OpenGL.
    Mat4 projectionMatrix() const;
    /// Returns a copy of this camera with other clip planes.
    Camera withClipPlanes(double nearPlane, double farPlane) const;
    /// Returns a copy of this camera for a @p viewport that is not empty. It shows the same height of the world.
    Camera withViewport(const QSizeF& viewport) const;

    /// Returns the screen position of @p point, or nothing if it lies behind the start of the camera's rays.
    std::optional<QPointF> project(const Eigen::Vector3d& point) const;
    /// Returns the ray through @p position, with a direction of unit length. A perspective ray starts at the eye. An
    /// orthographic ray starts at the depth of the eye or at the near plane, whichever is further back.
    Ray rayAt(const QPointF& position) const;
    /// Returns the point that appears at @p position and lies at @p depth.
    Eigen::Vector3d unproject(const QPointF& position, double depth) const;
    /// Returns how far @p point lies in front of the eye, along forward().
    double depthOf(const Eigen::Vector3d& point) const { return forward().dot(point - m_eye); }
    /// Returns the height in the world that one logical pixel covers at @p depth. Multiply it by pixelAspectRatio()
    /// for the width.
    double pixelSizeAt(double depth) const;

    /// Returns whether the cameras are exactly equal, including their targets and clip planes.
    bool operator==(const Camera& other) const;
    /// Returns whether the cameras differ in any way.
    bool operator!=(const Camera& other) const { return !(*this == other); }

private:
    friend class CameraRig;
    Eigen::Vector3d m_eye{0, 0, 10};
    Eigen::Matrix3d m_axes = Eigen::Matrix3d::Identity();
    double m_distance = 10;
    double m_fieldOfView = 45;
    double m_viewHeightPerDepth = 0.8284271247461901;  // caches 2 tan(field of view / 2)
    QPointF m_lensShift;                               // the lens axis in normalised device coordinates
    double m_pixelAspectRatio = 1;
    double m_near = 0.1;
    double m_far = 100;
    QSizeF m_viewport{640, 480};
    Projection m_projection = PerspectiveProjection;
};

}  // namespace grip3d
