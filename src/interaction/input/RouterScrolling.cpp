// Router: the wheel and the trackpad.
#include "interaction/input/Router.h"

namespace grip3d {
namespace {

void zoomAt(NavigationContext& context, QPointF position, double factor) {
    if (const Vec3 point = pointToHold(context, position); isInRange(point) && factor != 1)
        context.cameraController.zoom(point, std::clamp(factor, 1e-3, 1e3));
}

bool pans(const ToolSettings& settings, const WheelInput& input) {
    return settings.trackpadScroll == ScrollPans && !input.scroll.isNull() &&
           !input.modifiers.testFlag(Qt::ControlModifier);
}

// Returns false if the camera is left to the host.
bool scrollCamera(NavigationContext& context, const WheelInput& input) {
    const ToolSettings& settings = context.settings;
    if (!settings.navigationEnabled)
        return false;
    if (!pans(settings, input))
        zoomAt(context, input.position,
               std::pow(zoomPerNotch,
                        settings.bindings.wheel == WheelDirection::ForwardZoomsIn ? input.notches : -input.notches));
    else if (const Vec3 point = pointToHold(context, input.position); isInRange(point))
        context.cameraController.pan(point, input.position + input.scroll);
    return true;
}

}  // namespace

bool Router::scroll(const WheelInput& input) {
    const ToolSettings& settings = m_view.settings;
    if (input.notches == 0 && input.scroll.isNull())
        return settings.navigationEnabled;
    m_followsMomentum = false;
    m_context.navigation.cameraController.stopAnimation();
    if (const auto current = active(); current && current->wheel(input))
        return true;
    if (HostTool* tool = settings.hostTool.get(); tool && !isBusy() && tool->wheel(input))
        return true;
    const auto hit = isIdle() && !pans(settings, input) && settings.directChannels.testFlag(ScaleChannel)
                         ? directTargetAt(m_view, input.position)
                         : std::nullopt;
    if (hit && m_view.scene().node(hit->slot).is(State::InSelected) &&
        m_view.editable().limiter().canScale(Quat::Identity(), AllAxes)) {
        const std::shared_ptr<Interaction> burst = scaleByWheel(m_context.edit, hit->point);
        start(burst);
        if (running(burst))
            burst->wheel(input);
        return true;
    }
    m_followsMomentum = true;
    return scrollCamera(m_context.navigation, input);
}

bool Router::scroll(const MomentumInput& input) {
    m_followsMomentum = m_followsMomentum && !m_context.navigation.cameraController.isAnimating();
    return !m_followsMomentum || scrollCamera(m_context.navigation, input.step);
}

bool Router::scroll(const TrackpadInput& input) {
    if (!m_view.settings.navigationEnabled)
        return false;
    CameraController& controller = m_context.navigation.cameraController;
    controller.stopAnimation();
    endInertia();
    zoomAt(m_context.navigation, input.position, input.magnification);
    if (const Vec3 point = pointToHold(m_context.navigation, input.position);
        input.clockwiseAngle != 0 && isInRange(point)) {
        const Camera camera = controller.camera();
        controller.turn(point, input.clockwiseAngle *
                                   screenSense(camera, camera.target(), Vec3::Unit(upIndex(controller.upAxis()))));
    }
    return true;
}

}  // namespace grip3d
