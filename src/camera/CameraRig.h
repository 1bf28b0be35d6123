#pragma once

#include <grip3d/CameraController.h>

#include "camera/Pose.h"

#include <QVariantAnimation>

namespace grip3d {

inline bool isFieldOfView(double angle) {
    return angle >= 1 && angle <= 150;
}

/// The state behind a CameraController. It keeps the camera within its limits, and runs transitions.
class CameraRig {
public:
    explicit CameraRig(CameraController& owner);

    const Camera& camera() const { return m_camera; }
    const Pose& pose() const { return m_pose; }
    /// Where the camera will be when a transition ends.
    const Pose& goal() const { return isAnimating() ? m_to : m_pose; }
    const Vec3& groundPivot() const { return m_groundPivot; }
    bool isAnimating() const { return m_animation.state() == QAbstractAnimation::Running; }

    void moveTo(const Pose& pose);
    void glideTo(const Pose& pose);
    void stop() { m_animation.stop(); }
    /// Applies changed settings.
    void refresh() {
        show(m_pose);
        Q_EMIT m_owner.settingsChanged();
    }
    /// The pose with its target level with `point`, which shows nothing but makes a later change of projection keep
    /// that point's surroundings. It stays as it is where the limits forbid that.
    Pose focusedOn(const Vec3& point) const;
    /// The least distance at which doubles still place things well within a pixel.
    double minDistance() const;
    void setSceneExtent(const Bounds& bounds, double clearance);

    Projection projection = PerspectiveProjection;
    double fieldOfView = 45;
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
    void updateClipPlanes();
    void updateGroundPivot();

    CameraController& m_owner;
    Camera m_camera;
    Pose m_pose, m_from, m_to;
    Vec3 m_groundPivot = Vec3::Zero();
    double m_shownGroundHeight = 0;
    Bounds m_sceneBounds;
    double m_clearance = infinity;
    QVariantAnimation m_animation;
};

}  // namespace grip3d
