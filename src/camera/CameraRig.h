#pragma once

#include <grip3d/CameraController.h>

#include "camera/Lens.h"
#include "camera/Pose.h"

#include <QVariantAnimation>
#include <chrono>

namespace grip3d {

/// The private state of a CameraController. It keeps the camera within its limits, and runs transitions.
class CameraRig {
public:
    explicit CameraRig(CameraController& owner);
    static CameraRig& of(const CameraController& controller) { return *controller.m_rig; }

    const Camera& camera() const { return m_camera; }
    const Pose& pose() const { return m_pose; }
    /// Returns the pose at the end of the running transition, or else the current one.
    const Pose& goal() const { return isAnimating() ? m_to : m_pose; }
    /// Returns goal(), with a target that setCamera() left in front of the scene or behind it moved to its depth.
    Pose focusedGoal() const;
    /// Returns the offset in view space from the target to the centre of the viewport, per unit of distance.
    Vec3 centerOffset() const;
    const Vec3& groundPivot() const { return m_groundPivot; }
    bool isAnimating() const { return m_animation.state() != QAbstractAnimation::Stopped; }

    /// Shows `camera` exactly, until the next move.
    void setCamera(const Camera& camera);
    void moveTo(const Pose& pose);
    void animateTo(const Pose& pose);
    void stop() { m_animation.stop(); }
    /// Advances the transition to `time`. From now on, transitions advance only through this function.
    void setTime(std::chrono::duration<double> time);
    void setProjection(Projection wanted);
    /// Applies a changed lens or changed limits.
    void applyCameraSettings();
    /// Applies a changed viewport or ground, which leave a camera from setCamera() exact.
    void applyViewSettings();
    /// Returns the pose with its target at the depth of `point`. The picture is the same, but a later change of
    /// projection keeps that point's surroundings. Returns the current pose if the limits forbid that.
    Pose focusedOn(const Vec3& point) const;
    /// Returns the smallest distance at which the rounding of doubles stays well below a pixel.
    double minDistance() const;
    void setSceneExtent(const Bounds& bounds, double clearance);

    Projection projection = PerspectiveProjection;
    Lens lens;
    QSizeF viewport{640, 480};
    UpAxis upAxis = ZUp;
    OrbitStyle orbitStyle = TurntableOrbit;
    int animationDuration = 250;
    CameraLimits limits;
    double groundHeight = 0;
    Bounds mapBounds;

private:
    Pose limited(Pose pose) const;
    void show(const Pose& pose);
    /// Updates what depends on the camera, and emits cameraChanged() if it differs from `before`.
    void finishChange(const Camera& before);
    void updateClipPlanes();
    void updateGroundPivot();

    CameraController& m_owner;
    Camera m_camera;
    /// What setCamera() was given, until the next move.
    std::optional<Camera> m_hostCamera;
    /// Whether the target still comes from setCamera(), and so may be unrelated to the scene.
    bool m_hasHostTarget = false;
    Pose m_pose, m_from, m_to;
    Vec3 m_groundPivot = Vec3::Zero();
    double m_shownGroundHeight = 0;
    Bounds m_sceneBounds;
    double m_clearance = infinity;
    QVariantAnimation m_animation;
    std::optional<std::chrono::duration<double>> m_givenTime;
    std::chrono::duration<double> m_animationStart{};
};

}  // namespace grip3d
