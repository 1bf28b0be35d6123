#pragma once

#include <grip3d/Camera.h>
#include <grip3d/CameraLimits.h>

#include <QObject>
#include <memory>

namespace grip3d {

class CameraRig;

/// Owns a Camera and moves it. It knows no scene: it is handed points and bounds.
///
/// The camera is always valid and within limits(). An unusable value logs one warning and changes nothing. Any move
/// stops a transition where it is.
class GRIP3D_EXPORT CameraController : public QObject {
    Q_OBJECT

public:
    /// A camera that looks at the origin from the front right, above.
    explicit CameraController(QObject* parent = nullptr);
    ~CameraController() override;

    /// The view as it is now.
    Camera camera() const;

    /// @name Moves, at once
    /// @{

    /// Looks from @p eye at @p target with a level horizon. Their distance sets the orthographic extent too.
    void lookAt(const Eigen::Vector3d& eye, const Eigen::Vector3d& target);
    /// Turns about @p pivot, which stays where it is on screen. Positive radians take the eye to its right and up.
    void orbit(const Eigen::Vector3d& pivot, double yaw, double pitch);
    /// Turns by @p angle radians about the up axis through @p pivot, counter-clockwise from above.
    void turn(const Eigen::Vector3d& pivot, double angle);
    /// Moves across the view so that @p point appears at @p position.
    void pan(const Eigen::Vector3d& point, const QPointF& position);
    /// Makes what is at @p point look @p factor times as large, keeping it where it is on screen.
    void zoom(const Eigen::Vector3d& point, double factor);
    /// Moves by @p offset in world space.
    void moveBy(const Eigen::Vector3d& offset);

    /// @}
    /// @name Transitions
    /// These take animationDuration(). One that is called during another goes on from that one's goal.
    /// @{

    /// Frames @p bounds without turning. Empty bounds do nothing.
    void fit(const Bounds& bounds);
    /// Looks at the target from @p direction, with a level horizon.
    void viewFrom(const Eigen::Vector3d& direction);
    /// Looks at the target from a named side.
    void setView(StandardView view);
    /// Whether a transition is running.
    bool isAnimating() const;
    /// Stops a transition where it is.
    void stopAnimation();
    /// Jumps to the end of a transition.
    void finishAnimation();

    /// @}
    /// @name Settings
    /// @{

    void setProjection(Projection projection);    ///< Keeps the framing at the target.
    void setFieldOfView(double degrees);          ///< Vertical, from 1 to 150.
    UpAxis upAxis() const;                        ///< Z by default.
    void setUpAxis(UpAxis axis);                  ///< Turns the camera with it, so that the front stays the front.
    OrbitStyle orbitStyle() const;                ///< Turntable by default.
    void setOrbitStyle(OrbitStyle style);         ///< Going back to the turntable levels the horizon.
    int animationDuration() const;                ///< 250 ms by default.
    void setAnimationDuration(int milliseconds);  ///< 0: no animation and no inertia.
    CameraLimits limits() const;                  ///< None that matter by default.
    void setLimits(const CameraLimits& limits);   ///< Moves the camera inside them.
    double groundHeight() const;                  ///< Along the up axis; 0 by default.
    void setGroundHeight(double height);          ///< Places the grid, and the ground of maps and of dropToGround().
    Bounds mapBounds() const;                     ///< Empty by default, for an endless map.
    void setMapBounds(const Bounds& bounds);      ///< Where groundPivot() may lie. Their height is ignored.
    /// Where the view's centre meets the ground; the last such point while it is off the map or on the sky.
    Eigen::Vector3d groundPivot() const;

    /// @}
    /// @name Called by the widget
    /// @{

    /// An empty size is ignored.
    void setViewport(const QSizeF& size);
    /// Makes the clip planes hold @p bounds, and anything as near to the eye as @p clearance.
    void setSceneExtent(const Bounds& bounds, double clearance);

    /// @}

    /// The camera's pose, projection, field of view and up axis, in a versioned form that later releases read.
    QByteArray saveState() const;
    /// Goes back to a saveState(). Returns false, and changes nothing, for anything else.
    bool restoreState(const QByteArray& state);

Q_SIGNALS:
    /// The view or the ground is another. Clip planes change without it.
    void cameraChanged();
    /// A setting may be another.
    void settingsChanged();

private:
    std::unique_ptr<CameraRig> m_rig;
};

}  // namespace grip3d
