#pragma once

#include <grip3d/Enums.h>
#include <grip3d/Ray.h>

#include <QPointF>
#include <QSizeF>
#include <optional>

namespace grip3d {

/// A view, as a value. Positions are the widget's logical pixels, from its top left corner.
///
/// An orthographic camera shows as much as a perspective one does at its target. It also sees what lies behind its
/// eye, so that zooming never cuts into the scene.
class GRIP3D_EXPORT Camera {
public:
    Eigen::Vector3d eye() const { return m_eye; }               ///< Where it stands.
    Eigen::Vector3d forward() const { return -m_axes.col(2); }  ///< The unit direction it looks in.
    Eigen::Vector3d up() const { return m_axes.col(1); }        ///< The unit direction that is up on screen.
    Eigen::Vector3d right() const { return m_axes.col(0); }     ///< The unit direction that is right on screen.
    Quat orientation() const { return Quat(m_axes); }           ///< Takes X, Y and -Z to right(), up() and forward().
    double distance() const { return m_distance; }              ///< From the eye to the target.
    Eigen::Vector3d target() const { return m_eye + forward() * m_distance; }  ///< What it is centred on.
    Projection projection() const { return m_projection; }                     ///< Perspective by default.
    double fieldOfView() const { return m_fieldOfView; }                       ///< Vertical, in degrees; 45 by default.
    QSizeF viewport() const { return m_viewport; }                             ///< In logical pixels; never empty.
    double nearPlane() const { return m_near; }  ///< The least depth drawn; may be negative when orthographic.
    double farPlane() const { return m_far; }    ///< The greatest depth drawn.

    /// From the world to the camera's coordinates, as in OpenGL.
    Mat4 viewMatrix() const;
    /// From the camera's coordinates to clip space, as in OpenGL.
    Mat4 projectionMatrix() const;
    /// The same view with other clip planes.
    Camera withClipPlanes(double nearPlane, double farPlane) const;

    /// Where @p point appears; nothing if it lies behind where the camera's rays start.
    std::optional<QPointF> project(const Eigen::Vector3d& point) const;
    /// The ray through @p position, of unit length. It starts at the eye or, when orthographic, level with it or at
    /// the near plane, whichever is further back.
    Ray rayAt(const QPointF& position) const;
    /// The point that appears at @p position and lies at @p depth.
    Eigen::Vector3d unproject(const QPointF& position, double depth) const;
    /// How far @p point lies in front of the eye, along forward().
    double depthOf(const Eigen::Vector3d& point) const { return forward().dot(point - m_eye); }
    /// The length in the world that one logical pixel covers at @p depth.
    double pixelSizeAt(double depth) const;

private:
    friend class CameraRig;
    Eigen::Vector3d m_eye{0, 0, 10};
    Eigen::Matrix3d m_axes = Eigen::Matrix3d::Identity();
    double m_distance = 10;
    double m_fieldOfView = 45;
    double m_viewHeightPerDepth = 0.8284271247461901;  // 2 tan(field of view / 2), which every projection needs
    double m_near = 0.1;
    double m_far = 100;
    QSizeF m_viewport{640, 480};
    Projection m_projection = PerspectiveProjection;
};

}  // namespace grip3d
