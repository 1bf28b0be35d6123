#include "interaction/navigation/CameraDrag.h"

#include "interaction/tools/Guides.h"
#include "scene/Clearance.h"

namespace grip3d {
namespace {

constexpr double radiansPerPixel = radians(0.35);
constexpr double pixelsPerZoomDoubling = 140;

bool orbits(CameraAction action) {
    return action == CameraAction::Orbit || action == CameraAction::GroundOrbit;
}

}  // namespace

Vec3 pointToHold(const NavigationContext& context, QPointF position) {
    const Camera camera = context.camera();
    if (const auto hit = context.surfaceAt(position); hit && isInFront(camera, hit->point))
        return hit->point;
    if (context.settings.bindings.oneFinger == CameraAction::GroundPan) {
        const Vec3 up = Vec3::Unit(upIndex(context.cameraController.upAxis()));
        const std::optional<Vec3> ground =
            pointOnPlane(camera, position, up * context.cameraController.groundHeight(), up);
        if (ground && camera.depthOf(*ground) < 20 * camera.distance())
            return *ground;
    }
    // After zooming into empty space the target is very near, and steps scaled by its distance would be too small.
    const double clearance = isPerspective(camera) ? distanceToNextObject(context.scene(), camera.eye()) : 0;
    return camera.unproject(position,
                            clearance < infinity ? std::max(camera.distance(), clearance) : camera.distance());
}

Vec3 CameraDrag::orbitPivotAt(QPointF position) const {
    const Camera camera = m_context.camera();
    if (const auto hit = m_context.surfaceAt(position))
        return hit->point;
    const Bounds selected = m_context.editable().isEmpty()
                                ? m_context.publicScene().boundsOf(m_context.scene().selection())
                                : Bounds(m_context.editable().center());
    if (!selected.isEmpty() && isInFront(camera, selected.center()))
        return selected.center();
    const std::optional<Vec3>& last = m_context.lastOrbitPivot;
    return last && isInFront(camera, *last) &&
                   QRectF(QPointF(), camera.viewport()).contains(screenPosition(camera, *last))
               ? *last
               : m_context.cameraController.viewPivot();
}

Vec3 CameraDrag::groundPointAt(QPointF position) const {
    const Camera camera = m_context.camera();
    const Vec3 pivot = m_context.cameraController.groundPivot();
    // Above the horizon, the drag still pans, at the speed that it has at the pivot.
    return pointOnPlane(camera, position, pivot, Vec3::Unit(upIndex(m_context.cameraController.upAxis())))
        .value_or(isInFront(camera, pivot) ? pivot : m_context.cameraController.viewPivot());
}

Vec3 CameraDrag::pointBetween(const Fingers& fingers) const {
    const Camera camera = m_context.camera();
    double sum = 0;
    int count = 0;
    for (const QPointF& finger : fingers) {
        if (const auto hit = m_context.surfaceAt(finger)) {
            sum += camera.depthOf(hit->point);
            ++count;
        }
    }
    return count > 0 && sum != 0 ? camera.unproject(middleOf(fingers), sum / count)
                                 : pointToHold(m_context, middleOf(fingers));
}

void CameraDrag::anchorAt(const Fingers& fingers) {
    m_first = m_last = fingers;
    m_firstView = m_lastView = m_context.camera();
    m_twist = {};
    m_twistZone = DeadZone::forTwist();
    m_turned = 0;
    if (fingers.size() == 2) {
        // The finger that lifts last must not start to orbit.
        m_action = m_action == CameraAction::GroundPan ? m_action : CameraAction::Pan;
        m_grabbed = pointBetween(fingers);
        m_twist.follow(screenAngle(toSquareUnits(m_firstView, fingers[1] - fingers[0])));
    } else if (m_action == CameraAction::Orbit) {
        m_grabbed = m_fixedPivot ? *m_fixedPivot : orbitPivotAt(fingers[0]);
        m_context.lastOrbitPivot = m_grabbed;
    } else if (m_action == CameraAction::GroundOrbit) {
        m_grabbed = m_context.cameraController.groundPivot();
    } else {
        m_grabbed =
            m_action == CameraAction::GroundPan ? groundPointAt(fingers[0]) : pointToHold(m_context, fingers[0]);
    }
}

void CameraDrag::follow(const Fingers& fingers) {
    if (!orbits(m_action) && !isSameView(m_lastView, m_context.camera()))
        anchorAt(Fingers(m_last));
    if (fingers == m_last || !isInRange(m_grabbed))
        return;
    if (fingers.size() == 2)
        followTwo(fingers);
    else
        followOne(fingers[0]);
    m_last = fingers;
    m_lastView = m_context.camera();
}

void CameraDrag::followOne(QPointF position) {
    CameraController& controller = m_context.cameraController;
    const QPointF step = position - m_last[0];
    if (orbits(m_action)) {
        controller.orbit(m_grabbed, -step.x() * radiansPerPixel, step.y() * radiansPerPixel);
    } else if (m_action == CameraAction::Pan) {
        controller.pan(m_grabbed, position);
    } else if (m_action == CameraAction::Zoom) {
        controller.zoom(m_grabbed, std::exp2(std::clamp(-step.y() / pixelsPerZoomDoubling, -8.0, 8.0)));
    } else {
        const Vec3 up = Vec3::Unit(upIndex(controller.upAxis()));
        Vec3 offset = m_firstView.eye() - solveOnPlane(m_firstView, m_grabbed, up, position - m_first[0], {1e-3, 50}) -
                      m_lastView.eye();
        offset -= up * up.dot(offset);
        if (offset.allFinite())
            controller.moveBy(offset);
    }
}

void CameraDrag::followTwo(const Fingers& fingers) {
    CameraController& controller = m_context.cameraController;
    const QPointF span = toSquareUnits(m_firstView, fingers[1] - fingers[0]);
    const double before = length(toSquareUnits(m_firstView, m_last[1] - m_last[0]));
    if (before > 1 && length(span) > 1) {
        controller.zoom(m_grabbed, length(span) / before);
        // The scene rotates with the fingers, so the camera rotates the other way.
        const double turned = m_twistZone.follow(m_twist.follow(screenAngle(span)));
        const double sense = screenSense(m_firstView, m_firstView.target(), Vec3::Unit(upIndex(controller.upAxis())));
        if (const double step = turned - std::exchange(m_turned, turned); step != 0)
            controller.turn(m_grabbed, -step * sense);
    }
    controller.pan(m_grabbed, middleOf(fingers));
}

void CameraDrag::draw(Overlay& overlay) const {
    if (orbits(m_action))
        drawPivotMark(overlay, m_context, m_grabbed);
}

}  // namespace grip3d
