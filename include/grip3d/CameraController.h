#pragma once

#include <grip3d/Camera.h>
#include <grip3d/CameraLimits.h>

#include <QObject>
#include <memory>

namespace grip3d {

class CameraRig;

/// Owns a Camera and moves it. It does not know the scene: its functions take points and bounds.
///
/// The camera is always valid, and every move but setCamera() keeps it within limits(). A function that is given an
/// invalid value logs one warning and changes nothing. Any move stops a running transition where it is.
class GRIP3D_EXPORT CameraController : public QObject {
    Q_OBJECT

public:
    /// Constructs a controller whose camera looks at the origin from the front right and from above.
    explicit CameraController(QObject* parent = nullptr);
    ~CameraController() override;

    /// Returns the current camera.
    Camera camera() const;
    /// Sets the camera to exactly @p camera, including its viewport size, whatever limits() and orbitStyle() are.
    ///
    /// A host may call this on every frame, also during a drag. If @p camera equals the camera that is set, nothing
    /// happens. setSceneExtent() may widen the clip planes, but never narrows them. The other moves continue from this
    /// camera: they keep its lens centre and pixel aspect ratio, and choose their own clip planes.
    /// @sa Camera::fromMatrices()
    void setCamera(const Camera& camera);

    /// @name Immediate moves
    /// @{

    /// Looks from @p eye at @p target with a level horizon. Their distance also sets the orthographic extent.
    void lookAt(const Eigen::Vector3d& eye, const Eigen::Vector3d& target);
    /// Orbits about @p pivot, which keeps its screen position. Positive angles, in radians, move the eye to its right
    /// and up. The turntable style keeps the camera's roll.
    void orbit(const Eigen::Vector3d& pivot, double yaw, double pitch);
    /// Rotates by @p angle radians about the up axis through @p pivot, counter-clockwise as seen from above.
    void turn(const Eigen::Vector3d& pivot, double angle);
    /// Moves parallel to the screen so that @p point appears at @p position.
    void pan(const Eigen::Vector3d& point, const QPointF& position);
    /// Magnifies what is at @p point by @p factor. The point keeps its screen position.
    void zoom(const Eigen::Vector3d& point, double factor);
    /// Moves by @p offset in world space.
    void moveBy(const Eigen::Vector3d& offset);

    /// @}
    /// @name Transitions
    /// A transition takes animationDuration(). If it is started during another, it builds on that one's end state.
    /// @{

    /// Fits @p bounds into the viewport without rotating. Does nothing if the bounds are empty.
    void fit(const Bounds& bounds);
    /// Looks at viewPivot() from @p direction, with a level horizon.
    void viewFrom(const Eigen::Vector3d& direction);
    /// Looks at viewPivot() from the side that @p view names.
    void setView(StandardView view);
    /// Returns the point that viewFrom() keeps at the centre of the viewport. Normally this is Camera::target(). With
    /// an off-centre lens it lies beside the target, and if setCamera() has left the target in front of the scene or
    /// behind it, it lies at the depth of the scene.
    Eigen::Vector3d viewPivot() const;
    /// Returns whether a transition is running.
    bool isAnimating() const;
    /// Stops a running transition where it is.
    void stopAnimation();
    /// Jumps to the end of a running transition.
    void finishAnimation();

    /// @}
    /// @name Settings
    /// @{

    /// Sets the kind of projection, and keeps the framing at the target.
    void setProjection(Projection projection);
    /// Sets the vertical field of view, from 1 to 150 degrees.
    void setFieldOfView(double degrees);
    /// Returns the world axis that points up. The default is Z.
    UpAxis upAxis() const;
    /// Sets the up axis and rotates the camera with it, so that a front view stays a front view.
    void setUpAxis(UpAxis axis);
    /// Returns the orbit style. The default is the turntable.
    OrbitStyle orbitStyle() const;
    /// Sets the orbit style. Switching to the turntable levels the horizon.
    void setOrbitStyle(OrbitStyle style);
    /// Returns the duration of a transition. The default is 250 ms.
    int animationDuration() const;
    /// Sets the duration of a transition. 0 switches off both animation and inertia.
    void setAnimationDuration(int milliseconds);
    /// Returns the limits. The defaults are too wide to matter.
    CameraLimits limits() const;
    /// Sets the limits and moves the camera inside them.
    void setLimits(const CameraLimits& limits);
    /// Returns the height of the ground along the up axis. The default is 0.
    double groundHeight() const;
    /// Sets the height of the ground, which the grid, map navigation and dropToGround() use.
    void setGroundHeight(double height);
    /// Returns the bounds of the map. By default they are empty, which means that the map is endless.
    Bounds mapBounds() const;
    /// Sets the area in which groundPivot() may lie. The height of @p bounds is ignored.
    void setMapBounds(const Bounds& bounds);
    /// Returns the point of the ground at the centre of the viewport. While the centre shows the sky or is off the
    /// map, returns the last such point.
    Eigen::Vector3d groundPivot() const;

    /// @}
    /// @name Called by the view
    /// @{

    /// Sets the size of the viewport; an empty size is ignored. The vertical field of view and the pixel aspect ratio
    /// stay as they are, and the lens centre keeps its relative position.
    void setViewport(const QSizeF& size);
    /// Sets the clip planes so that they enclose @p bounds, and anything as near to the eye as @p clearance.
    void setSceneExtent(const Bounds& bounds, double clearance);

    /// @}

    /// Returns the camera's pose, projection, lens and up axis, in a versioned format that later releases can read.
    QByteArray saveState() const;
    /// Restores a @p state from saveState() and returns true. For any other data, changes nothing and returns false.
    bool restoreState(const QByteArray& state);

Q_SIGNALS:
    /// This signal is emitted when the camera or the ground height changes. It is not emitted when only
    /// setSceneExtent() moves the clip planes.
    void cameraChanged();
    /// This signal is emitted when a setting may have changed.
    void settingsChanged();

private:
    friend class CameraRig;
    std::unique_ptr<CameraRig> m_rig;
};

}  // namespace grip3d
