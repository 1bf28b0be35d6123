#include "camera/CameraRig.h"

#include "camera/Screen.h"

namespace grip3d {
namespace {

// Rounds up to a power of two, so that the planes, and with them the cached picture, survive small moves.
double roundedUp(double value) {
    return std::exp2(std::ceil(std::log2(value)));
}

}  // namespace

CameraRig::CameraRig(CameraController& owner)
    : m_owner(owner),
      m_pose(Pose::around(Vec3::Zero(), Heading{radians(35), radians(28)}.orientation(ZUp), 10)),
      m_from(m_pose),
      m_to(m_pose) {
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setEasingCurve(QEasingCurve::InOutCubic);
    QObject::connect(&m_animation, &QVariantAnimation::valueChanged, &m_animation, [this](const QVariant& value) {
        if (const double progress = value.toDouble(); isAnimating() && progress > 0)
            show(progress < 1 ? between(m_from, m_to, progress, upAxis) : m_to);
    });
    show(m_pose);
}

void CameraRig::moveTo(const Pose& pose) {
    stop();
    show(pose);
}

void CameraRig::glideTo(const Pose& pose) {
    if (animationDuration == 0)
        return moveTo(pose);
    m_to = limited(pose);
    m_from = m_pose;
    stop();
    m_animation.setDuration(animationDuration);
    m_animation.start();
}

double CameraRig::minDistance() const {
    return std::max(limits.minDistance, 1e-11 * m_pose.eye.cwiseAbs().maxCoeff());
}

Pose CameraRig::focusedOn(const Vec3& point) const {
    Pose focused = m_pose;
    const double depth = m_camera.depthOf(point);
    if (projection == PerspectiveProjection)
        focused.distance = depth;
    else
        focused.eye += m_pose.forward() * (depth - m_pose.distance);
    const bool allowed = focused.distance >= minDistance() && focused.distance <= limits.maxDistance &&
                         (limits.pivotBounds.isEmpty() || limits.pivotBounds.contains(focused.target()));
    return allowed ? focused : m_pose;
}

Pose CameraRig::limited(Pose pose) const {
    if (!isInRange(pose.eye) || !isPositive(pose.distance))
        return m_pose;
    const Heading heading = Heading::of(pose.orientation, upAxis);
    const double elevation = std::clamp(heading.elevation, radians(limits.minElevation), radians(limits.maxElevation));
    if (std::abs(elevation - heading.elevation) > 1e-12) {
        const Vec3 level = axisOf(heading.orientation(upAxis), 0);
        pose = pose.turnedAbout(pose.target(), turnAbout(level, heading.elevation - elevation));
    }
    if (const double distance = std::clamp(pose.distance, limits.minDistance, limits.maxDistance);
        distance != pose.distance)
        pose = Pose::around(pose.target(), pose.orientation, distance);
    if (!limits.pivotBounds.isEmpty())
        pose.eye += clampedTo(limits.pivotBounds, pose.target()) - pose.target();
    return pose;
}

void CameraRig::show(const Pose& pose) {
    const Camera before = m_camera;
    m_pose = limited(pose);
    m_camera.m_eye = m_pose.eye;
    m_camera.m_axes = m_pose.orientation.toRotationMatrix();
    m_camera.m_distance = m_pose.distance;
    m_camera.m_projection = projection;
    m_camera.m_fieldOfView = fieldOfView;
    m_camera.m_viewHeightPerDepth = 2 * std::tan(radians(fieldOfView) / 2);
    m_camera.m_viewport = viewport;
    updateClipPlanes();
    updateGroundPivot();
    const bool groundMoved = std::exchange(m_shownGroundHeight, groundHeight) != groundHeight;
    if (groundMoved || !isSameView(before, m_camera))
        Q_EMIT m_owner.cameraChanged();
}

void CameraRig::setSceneExtent(const Bounds& bounds, double clearance) {
    m_sceneBounds = bounds;
    m_clearance = clearance;
    updateClipPlanes();
}

void CameraRig::updateClipPlanes() {
    const double distance = m_pose.distance;
    const auto [nearest, farthest] =
        m_sceneBounds.isEmpty() ? std::pair(distance, distance) : depthRange(m_camera, m_sceneBounds);
    m_camera.m_far = roundedUp(1.5 * std::max(farthest, distance));
    if (projection == OrthographicProjection) {
        m_camera.m_near = nearest > 0 ? 0 : -roundedUp(distance - 1.5 * nearest);
        return;
    }
    // The corners of the near plane are further from the eye than its centre is.
    const double cornerRatio = std::hypot(1.0, m_camera.pixelSizeAt(1) * length(viewCenter(m_camera)));
    // The further out the plane is, the finer is the depth buffer. Where nothing is known of the scene, it stays near.
    const double wanted =
        std::min(std::max(distance, nearest) / (m_clearance < infinity ? 8 : 100), m_clearance / cornerRatio);
    m_camera.m_near = roundedUp(std::max(wanted, m_camera.m_far * 1e-12)) / 2;
}

void CameraRig::updateGroundPivot() {
    const int up = upIndex(upAxis);
    const Vec3 forward = m_camera.forward();
    const double depth = (groundHeight - m_pose.eye[up]) / forward[up];
    Vec3 point = m_pose.eye + forward * depth;
    const bool onGround =
        std::abs(forward[up]) > std::sin(radians(0.5)) && (depth > 0 || projection == OrthographicProjection);
    point[up] = mapBounds.min()[up];
    if (onGround && (mapBounds.isEmpty() || mapBounds.contains(point)))
        m_groundPivot = point;
    m_groundPivot[up] = groundHeight;
}

}  // namespace grip3d
