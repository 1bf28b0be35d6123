#include <grip3d/CameraController.h>

#include "base/Misuse.h"
#include "camera/CameraRig.h"
#include "camera/Screen.h"

namespace grip3d {
namespace {

// Returns the rotation of a turntable orbit, which changes azimuth and elevation and keeps the roll.
Quat turntableRotation(const Quat& orientation, UpAxis upAxis, const CameraLimits& limits, double yaw, double pitch) {
    const Quat level =
        isLevel(orientation, upAxis) ? orientation : Heading::of(orientation, upAxis).orientation(upAxis);
    // The angles are meant along the screen, which the roll has turned against the horizon.
    const Vec3 step = (level.conjugate() * orientation) * Vec3(yaw, pitch, 0);
    const Vec3 up = Vec3::Unit(upIndex(upAxis));
    // The elevation may exceed 90°, so that the next step undoes rounding past the pole and does not double it.
    const Vec3 upInView = level.conjugate() * up;
    const double elevation = std::atan2(upInView.z(), upInView.y());
    const double wanted = std::clamp(elevation + step.y(), radians(limits.minElevation), radians(limits.maxElevation));
    return rotationAbout(up, step.x()) * rotationAbout(axisOf(level, 0), elevation - wanted);
}

}  // namespace

CameraController::CameraController(QObject* parent) : QObject(parent), m_rig(std::make_unique<CameraRig>(*this)) {}

CameraController::~CameraController() = default;

Camera CameraController::camera() const {
    return m_rig->camera();
}

void CameraController::setCamera(const Camera& camera) {
    if (require(hasValidClipPlanes(camera), "CameraController::setCamera", "unusable clip planes", camera.nearPlane(),
                camera.farPlane()))
        m_rig->setCamera(camera);
}

void CameraController::lookAt(const Vec3& eye, const Vec3& target) {
    if (require(isInRange(eye) && isInRange(target) && isPositive((eye - target).norm()), "CameraController::lookAt",
                "unusable eye and target:", eye, target))
        m_rig->moveTo({eye, Heading::from(eye - target, upAxis()).orientation(upAxis()), (eye - target).norm()});
}

void CameraController::orbit(const Vec3& pivot, double yaw, double pitch) {
    if (!require(isInRange(pivot) && isInRange({yaw, pitch, 0}), "CameraController::orbit",
                 "unusable pivot or angles:", pivot, yaw, pitch))
        return;
    const CameraLimits& limit = m_rig->limits;
    const Vec3 center = limit.pivotBounds.isEmpty() ? pivot : clampedTo(limit.pivotBounds, pivot);
    const Pose pose = m_rig->focusedOn(center);
    const Quat rotation = orbitStyle() == TrackballOrbit
                              ? Quat(fromRotationVector(pose.orientation * Vec3(-pitch, yaw, 0)))
                              : turntableRotation(pose.orientation, upAxis(), limit, yaw, pitch);
    m_rig->moveTo(pose.turnedAbout(center, rotation));
}

void CameraController::turn(const Vec3& pivot, double angle) {
    if (require(isInRange(pivot) && std::isfinite(angle), "CameraController::turn", "unusable pivot or angle:", pivot,
                angle))
        m_rig->moveTo(m_rig->pose().turnedAbout(pivot, rotationAbout(Vec3::Unit(upIndex(upAxis())), angle)));
}

void CameraController::pan(const Vec3& point, const QPointF& position) {
    if (!require(isInRange(point) && isFinite(position), "CameraController::pan", "unusable point or position:", point,
                 position))
        return;
    const Camera& view = m_rig->camera();
    if (isInFront(view, point))
        moveBy(point - view.unproject(position, view.depthOf(point)));
}

void CameraController::zoom(const Vec3& point, double factor) {
    if (!require(isInRange(point) && isPositive(factor), "CameraController::zoom", "unusable point or factor:", point,
                 factor))
        return;
    const Camera& view = m_rig->camera();
    if (!isInFront(view, point))
        return;
    const Pose pose = m_rig->focusedOn(point);
    const double nearest = isPerspective(view) ? std::min(view.depthOf(point), pose.distance) : pose.distance;
    const double ratio = std::clamp(1 / factor, std::min(1.0, m_rig->minDistance() / nearest),
                                    std::max(1.0, m_rig->limits.maxDistance / pose.distance));
    m_rig->moveTo({point + (pose.eye - point) * ratio, pose.orientation, pose.distance * ratio});
}

void CameraController::moveBy(const Vec3& offset) {
    const Pose& pose = m_rig->pose();
    if (require(offset.allFinite(), "CameraController::moveBy", "unusable offset", offset))
        m_rig->moveTo({pose.eye + offset, pose.orientation, pose.distance});
}

void CameraController::fit(const Bounds& bounds) {
    constexpr double margin = 1.2;
    if (bounds.isEmpty() ||
        !require(bounds.sizes().allFinite(), "CameraController::fit", "unusable bounds", bounds.min(), bounds.max()))
        return;
    const Pose goal = m_rig->goal();
    const Camera& view = m_rig->camera();
    const double halfHeight = std::tan(radians(view.fieldOfView()) / 2);
    const double halfWidth = halfHeight * view.pixelAspectRatio() * view.viewport().width() / view.viewport().height();
    const Vec3 offset = m_rig->centerOffset();
    double distance = 0;
    for (int i = 0; i < 8; ++i) {
        const Vec3 corner = goal.orientation.conjugate() * (cornerOf(bounds, i) - bounds.center());
        // Measured from the ray through the centre of the viewport, which an off-centre perspective lens slants.
        const double nearer = isPerspective(view) ? corner.z() : 0;
        const Vec3 beside = (corner + offset * nearer).cwiseAbs();
        distance =
            std::max(distance, margin * std::max(beside.x() / halfWidth, beside.y() / halfHeight) + nearer * 1.01);
    }
    m_rig->animateTo(
        Pose::around(bounds.center(), goal.orientation, distance > 0 ? distance : goal.distance).shifted(-offset));
}

void CameraController::viewFrom(const Vec3& direction) {
    if (!require(isPositive(direction.norm()), "CameraController::viewFrom", "unusable direction", direction))
        return;
    const Quat orientation = Heading::from(direction, upAxis()).orientation(upAxis());
    m_rig->animateTo(
        Pose::around(viewPivot(), orientation, m_rig->focusedGoal().distance).shifted(-m_rig->centerOffset()));
}

void CameraController::setView(StandardView view) {
    if (requireKnown(view, "CameraController::setView"))
        viewFrom(directionOf(view, upAxis()));
}

Vec3 CameraController::viewPivot() const {
    return m_rig->focusedGoal().shifted(m_rig->centerOffset()).target();
}

bool CameraController::isAnimating() const {
    return m_rig->isAnimating();
}

void CameraController::stopAnimation() {
    m_rig->stop();
}

void CameraController::finishAnimation() {
    if (isAnimating())
        m_rig->moveTo(m_rig->goal());
}

void CameraController::setProjection(Projection projection) {
    if (!requireKnown(projection, "CameraController::setProjection") || projection == m_rig->projection)
        return;
    m_rig->setProjection(projection);
}

void CameraController::setFieldOfView(double degrees) {
    if (!require(Lens::isSettableFieldOfView(degrees), "CameraController::setFieldOfView",
                 "must be 1 to 150 degrees:", degrees) ||
        degrees == m_rig->lens.fieldOfView)
        return;
    m_rig->lens.fieldOfView = degrees;
    m_rig->applyCameraSettings();
}

UpAxis CameraController::upAxis() const {
    return m_rig->upAxis;
}

void CameraController::setUpAxis(UpAxis axis) {
    if (!requireKnown(axis, "CameraController::setUpAxis") || axis == upAxis())
        return;
    const Pose goal = m_rig->focusedGoal();
    const Quat rotation = fromZUp(axis) * fromZUp(std::exchange(m_rig->upAxis, axis)).conjugate();
    m_rig->moveTo(goal.turnedAbout(viewPivot(), rotation));
    Q_EMIT settingsChanged();
}

OrbitStyle CameraController::orbitStyle() const {
    return m_rig->orbitStyle;
}

void CameraController::setOrbitStyle(OrbitStyle style) {
    if (!requireKnown(style, "CameraController::setOrbitStyle") || style == orbitStyle())
        return;
    m_rig->orbitStyle = style;
    if (style == TurntableOrbit)
        m_rig->moveTo(m_rig->goal().leveled(upAxis()));
    Q_EMIT settingsChanged();
}

int CameraController::animationDuration() const {
    return m_rig->animationDuration;
}

void CameraController::setAnimationDuration(int milliseconds) {
    if (!require(milliseconds >= 0, "CameraController::setAnimationDuration", "negative duration", milliseconds) ||
        milliseconds == animationDuration())
        return;
    m_rig->animationDuration = milliseconds;
    Q_EMIT settingsChanged();
}

CameraLimits CameraController::limits() const {
    return m_rig->limits;
}

void CameraController::setLimits(const CameraLimits& limits) {
    const char* function = "CameraController::setLimits";
    const bool distances = limits.minDistance >= 0 && limits.minDistance <= largestValue && limits.maxDistance > 0 &&
                           limits.minDistance <= limits.maxDistance;
    const bool elevations =
        -90 <= limits.minElevation && limits.minElevation <= limits.maxElevation && limits.maxElevation <= 90;
    if (!require(distances, function, "unusable distances", limits.minDistance, limits.maxDistance) ||
        !require(elevations, function, "unusable elevations", limits.minElevation, limits.maxElevation) ||
        !require(!hasNaN(limits.pivotBounds), function, "unusable bounds", limits.pivotBounds.min(),
                 limits.pivotBounds.max()))
        return;
    const auto ranges = [](const CameraLimits& each) {
        return std::tie(each.minDistance, each.maxDistance, each.minElevation, each.maxElevation);
    };
    if (ranges(limits) == ranges(m_rig->limits) && isSameBox(limits.pivotBounds, m_rig->limits.pivotBounds))
        return;
    m_rig->limits = limits;
    m_rig->applyCameraSettings();
}

double CameraController::groundHeight() const {
    return m_rig->groundHeight;
}

void CameraController::setGroundHeight(double height) {
    if (!require(std::abs(height) <= largestValue, "CameraController::setGroundHeight", "unusable height", height) ||
        height == groundHeight())
        return;
    m_rig->groundHeight = height;
    m_rig->applyViewSettings();
}

Bounds CameraController::mapBounds() const {
    return m_rig->mapBounds;
}

void CameraController::setMapBounds(const Bounds& bounds) {
    if (!require(!hasNaN(bounds), "CameraController::setMapBounds", "unusable bounds", bounds.min(), bounds.max()) ||
        isSameBox(bounds, mapBounds()))
        return;
    m_rig->mapBounds = bounds;
    m_rig->applyViewSettings();
}

Vec3 CameraController::groundPivot() const {
    return m_rig->groundPivot();
}

void CameraController::setViewport(const QSizeF& size) {
    if (!isPositive(size.width()) || !isPositive(size.height()) || size == m_rig->viewport)
        return;
    m_rig->viewport = size;
    m_rig->applyViewSettings();
}

void CameraController::setSceneExtent(const Bounds& bounds, double clearance) {
    const bool usable = (bounds.isEmpty() || bounds.sizes().allFinite()) && clearance >= 0;
    if (require(usable, "CameraController::setSceneExtent", "unusable extent", bounds.min(), bounds.max(), clearance))
        m_rig->setSceneExtent(bounds, clearance);
}

}  // namespace grip3d
