#include "camera/CameraRig.h"

#include "camera/Screen.h"

#include <QPointer>

namespace grip3d {
namespace {

// Rounds up to a power of two, so that small moves keep the clip planes, and with them the cached picture.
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
            show(progress < 1 ? between(m_from.shifted(centerOffset()), m_to.shifted(centerOffset()), progress, upAxis)
                                    .shifted(-centerOffset())
                              : m_to);
    });
    show(m_pose);
}

Pose CameraRig::focusedGoal() const {
    if (!m_hasHostTarget)
        return goal();
    const auto [nearest, farthest] = m_sceneBounds.isEmpty() ? std::pair(m_camera.nearPlane(), m_camera.farPlane())
                                                             : depthRange(m_camera, m_sceneBounds);
    if (nearest <= m_pose.distance && m_pose.distance <= farthest)
        return m_pose;
    const double front = isPerspective(m_camera) ? std::max(nearest, 0.0) : nearest;
    return focusedOn(m_pose.eye + m_pose.forward() * ((front + farthest) / 2));
}

Vec3 CameraRig::centerOffset() const {
    const double pixelPerDistance = m_camera.pixelSizeAt(m_camera.distance()) / m_camera.distance();
    return fromLensAxis(m_camera, viewCenter(m_camera)) * pixelPerDistance;
}

void CameraRig::setCamera(const Camera& camera) {
    if (camera == m_camera || camera == m_hostCamera)
        return;
    stop();
    const bool changesSettings =
        projection != camera.projection() || lens.fieldOfView != camera.fieldOfView() || viewport != camera.viewport();
    projection = camera.projection();
    lens = {camera.fieldOfView(), camera.m_lensShift, camera.pixelAspectRatio()};
    viewport = camera.viewport();
    // A perspective picture does not depend on the distance, so the next move need not jump to get it within limits.
    m_pose = {camera.eye(), camera.orientation().normalized(),
              isPerspective(camera) ? std::clamp(camera.distance(), limits.minDistance, limits.maxDistance)
                                    : camera.distance()};
    m_hostCamera = m_camera = camera;
    m_hasHostTarget = true;
    updateGroundPivot();
    const QPointer<CameraController> owner(&m_owner);
    Q_EMIT m_owner.cameraChanged();
    if (owner && changesSettings)
        Q_EMIT owner->settingsChanged();
}

void CameraRig::moveTo(const Pose& pose) {
    stop();
    show(pose);
}

void CameraRig::animateTo(const Pose& pose) {
    m_hasHostTarget = false;
    if (animationDuration == 0)
        return moveTo(pose);
    m_to = limited(pose);
    m_from = m_pose;
    stop();
    m_animation.setDuration(animationDuration);
    m_animation.start();
    if (m_givenTime) {
        m_animation.pause();
        m_animationStart = *m_givenTime;
    }
}

void CameraRig::setTime(std::chrono::duration<double> time) {
    m_givenTime = time;
    if (m_animation.state() == QAbstractAnimation::Running) {
        m_animation.pause();
        m_animationStart = time - std::chrono::milliseconds(m_animation.currentTime());
    }
    if (isAnimating())
        m_animation.setCurrentTime(
            qRound(std::clamp((time - m_animationStart).count() * 1000, 0.0, double(m_animation.duration()))));
}

void CameraRig::setProjection(Projection wanted) {
    const Pose pose = isAnimating() ? m_pose : focusedGoal();
    projection = wanted;
    show(pose);
    Q_EMIT m_owner.settingsChanged();
}

void CameraRig::applyCameraSettings() {
    show(m_pose);
    Q_EMIT m_owner.settingsChanged();
}

void CameraRig::applyViewSettings() {
    if (!m_hostCamera)
        return applyCameraSettings();
    m_hostCamera->m_viewport = viewport;
    finishChange(std::exchange(m_camera, *m_hostCamera));
    Q_EMIT m_owner.settingsChanged();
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
        pose = pose.turnedAbout(pose.target(), rotationAbout(level, heading.elevation - elevation));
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
    m_hostCamera.reset();
    m_hasHostTarget = m_hasHostTarget && pose.distance == m_pose.distance;
    m_pose = limited(pose);
    m_camera.m_eye = m_pose.eye;
    m_camera.m_axes = m_pose.orientation.toRotationMatrix();
    m_camera.m_distance = m_pose.distance;
    m_camera.m_projection = projection;
    m_camera.m_fieldOfView = lens.fieldOfView;
    m_camera.m_viewHeightPerDepth = 2 * std::tan(radians(lens.fieldOfView) / 2);
    m_camera.m_lensShift = lens.shift;
    m_camera.m_pixelAspectRatio = lens.pixelAspectRatio;
    m_camera.m_viewport = viewport;
    finishChange(before);
}

void CameraRig::finishChange(const Camera& before) {
    updateClipPlanes();
    updateGroundPivot();
    const bool groundMoved = std::exchange(m_shownGroundHeight, groundHeight) != groundHeight;
    if (groundMoved || m_camera.withClipPlanes(before.nearPlane(), before.farPlane()) != before)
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
    } else {
        // The corners of the near plane are further from the eye than the plane is.
        const Vec3 corner = fromLensAxis(m_camera, {})
                                .cwiseAbs()
                                .cwiseMax(fromLensAxis(m_camera, viewRect(m_camera, 0).bottomRight()).cwiseAbs());
        const double cornerRatio = std::hypot(1.0, m_camera.pixelSizeAt(1) * corner.norm());
        // A more distant near plane gives more depth precision. If the clearance is unknown, it stays close.
        const double wanted =
            std::min(std::max(distance, nearest) / (m_clearance < infinity ? 8 : 100), m_clearance / cornerRatio);
        m_camera.m_near = roundedUp(std::max(wanted, m_camera.m_far * 1e-12)) / 2;
    }
    if (!m_hostCamera)
        return;
    // A host's plane moves only if it would cut the scene, and only outwards.
    const double hostNear = m_hostCamera->nearPlane();
    const double hostFar = m_hostCamera->farPlane();
    m_camera.m_near = !m_sceneBounds.isEmpty() && nearest < hostNear ? std::min(m_camera.m_near, hostNear) : hostNear;
    m_camera.m_far = !m_sceneBounds.isEmpty() && farthest > hostFar ? m_camera.m_far : hostFar;
}

void CameraRig::updateGroundPivot() {
    const int up = upIndex(upAxis);
    const Vec3 origin = viewOrigin(m_camera);
    const Vec3 direction = viewCenterDirection(m_camera);
    const double depth = (groundHeight - origin[up]) / direction[up];
    Vec3 point = origin + direction * depth;
    const bool onGround = std::abs(direction[up]) > std::sin(radians(0.5)) * direction.norm() &&
                          (depth > 0 || projection == OrthographicProjection);
    point[up] = mapBounds.min()[up];
    if (onGround && (mapBounds.isEmpty() || mapBounds.contains(point)))
        m_groundPivot = point;
    m_groundPivot[up] = groundHeight;
}

}  // namespace grip3d
