#include "view/WheelTranslator.h"

#include "base/Platform.h"
#include "view/EventValues.h"

namespace grip3d {
namespace {

constexpr int anglePerNotch = 120;
constexpr double pixelsPerNotch = 60;

}  // namespace

std::optional<QPointF> WheelTranslator::fingerTravel(const QWheelEvent& event, InputTime time) {
    if (event.phase() != Qt::NoScrollPhase || event.source() == Qt::MouseEventSynthesizedBySystem ||
        event.angleDelta().isNull())
        return event.pixelDelta();
    const Platform& platform = Platform::current();
    if (platform.touchpad == Platform::Touchpad::Marked || (platform.touchpad == Platform::Touchpad::OwnDevice &&
                                                            event.deviceType() != QInputDevice::DeviceType::TouchPad))
        return std::nullopt;
    // One step of a swipe can be a whole notch by chance.
    constexpr InputTime pauseInASwipe{0.2};
    const QPoint angle = event.angleDelta();
    if (angle.x() % anglePerNotch != 0 || angle.y() % anglePerNotch != 0)
        m_lastFineStep = time;
    if (!m_lastFineStep || time - *m_lastFineStep > pauseInASwipe)
        return std::nullopt;
    return QPointF(event.modifiers().testFlag(Qt::AltModifier) ? angle.transposed() : angle) / platform.anglePerPixel;
}

std::optional<WheelTranslator::Input> WheelTranslator::translate(const QWheelEvent& event, InputTime time) {
    const QPointF position = exactPositionOf(event, event.globalPosition());
    if (!isPlausible(position))
        return std::nullopt;
    const std::optional<QPointF> travel = fingerTravel(event, time);
    const QPointF notches = travel ? *travel / pixelsPerNotch : QPointF(event.angleDelta()) / anglePerNotch;
    // Alt swaps the wheel's axes.
    const double forward = notches.y() == 0 && event.modifiers().testFlag(Qt::AltModifier) ? notches.x() : notches.y();
    if (travel && Platform::current().touchpad == Platform::Touchpad::LikeAWheel &&
        modifiersOf(event) == Qt::ControlModifier)
        return TrackpadInput{position, std::pow(zoomPerNotch, forward)};
    // Natural scrolling is about where content goes. It does not change which way is forward.
    const WheelInput input{position, event.inverted() ? -forward : forward, travel.value_or(QPointF()),
                           modifiersOf(event), time};
    return event.phase() == Qt::ScrollMomentum ? Input(MomentumInput{input}) : Input(input);
}

}  // namespace grip3d
