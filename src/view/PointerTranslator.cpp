#include "view/PointerTranslator.h"

#include "base/Platform.h"
#include "view/EventValues.h"

#include <QGuiApplication>
#include <QWindow>
#include <bit>

namespace grip3d {
namespace {

using DeviceType = QInputDevice::DeviceType;
using PointerKind = PointerInput::Kind;

PointerInput pointerOf(const QSinglePointEvent& event, Device device, InputTime time) {
    const QEvent::Type type = event.type();
    const PointerKind kind = type == QEvent::MouseMove || type == QEvent::TabletMove ? PointerKind::Move
                             : type == QEvent::MouseButtonRelease || type == QEvent::TabletRelease
                                 ? PointerKind::Release
                                 : PointerKind::Press;
    Qt::MouseButtons buttons = event.buttons();
    if (kind != PointerKind::Move)
        buttons.setFlag(event.button(), kind == PointerKind::Press);
    return {kind, exactPositionOf(event, event.scenePosition()), event.button(), buttons, modifiersOf(event), device,
            time};
}

bool isTouchScreen(DeviceType type) {
    return type == DeviceType::TouchScreen ||
           (type == DeviceType::TouchPad && Platform::current().callsScreensTouchpads);
}

// Swaps the barrel's button with the right one.
Qt::MouseButtons withBarrelRight(Qt::MouseButtons buttons) {
    const Qt::MouseButton barrel = Platform::current().penBarrel;
    return buttons.testFlag(barrel) != buttons.testFlag(Qt::RightButton) ? buttons ^ barrel ^ Qt::RightButton : buttons;
}

PointerInput asMove(PointerInput input, Qt::MouseButtons buttons) {
    input.kind = PointerKind::Move;
    input.button = Qt::NoButton;
    input.buttons = buttons;
    return input;
}

// With the barrel held first, the tip only makes contact: the stroke is a drag of the barrel's button.
PointerInput withoutTipUnderBarrel(PointerInput input) {
    const Qt::MouseButtons barrel = input.buttons & ~Qt::LeftButton;
    if (input.button == Qt::LeftButton)
        return barrel ? asMove(input, barrel) : input;
    input.buttons = barrel;
    return input;
}

// A view that is itself in a popup must still get the pen.
bool isBesideAPopup(QPointF onScreen) {
    QWindowList popups = QGuiApplication::topLevelWindows();
    popups.removeIf([](const QWindow* each) { return each->type() != Qt::Popup || !each->isVisible(); });
    return !popups.isEmpty() && std::ranges::none_of(popups, [&](const QWindow* each) {
        return QRectF(each->geometry()).contains(onScreen);
    });
}

}  // namespace

std::optional<PointerInput> PointerTranslator::pointer(const QSinglePointEvent& event, InputTime time) {
    const auto* mouseEvent = dynamic_cast<const QMouseEvent*>(&event);
    if (!mouseEvent && isPlausible(event.globalPosition()))
        m_lastTabletEventAt = event.globalPosition().toPoint();
    const std::optional<PointerInput> input = mouseEvent ? mouse(*mouseEvent, time) : pen(event, time);
    return input && isPlausible(input->position) ? input : std::nullopt;
}

std::optional<PointerInput> PointerTranslator::mouse(const QMouseEvent& event, InputTime time) {
    // Qt sends these instead of the touch events that a viewport does not accept. Some systems send them as well.
    if (isTouchScreen(event.deviceType()))
        return event.source() == Qt::MouseEventSynthesizedByQt ? std::optional(pointerOf(event, Device::Finger, time))
                                                               : std::nullopt;
    if (event.deviceType() == DeviceType::Stylus) {
        // Qt 6.4 gives a top-level widget no tablet event for a pen that hovers. All else repeats one.
        const bool isNews = event.type() == QEvent::MouseMove && !event.buttons() &&
                            event.globalPosition().toPoint() != m_lastTabletEventAt;
        return isNews ? std::optional(pen(event, time)) : std::nullopt;
    }
    if (m_penButtons || m_penClosesMenu)
        return std::nullopt;
    PointerInput input = pointerOf(event, Device::Mouse, time);
    heldModifiers &= input.modifiers;
    if ((input.buttons | input.button).testFlag(Qt::RightButton))
        input.modifiers.setFlag(Platform::current().rightClickKey, false);
    return input;
}

PointerInput PointerTranslator::pen(const QSinglePointEvent& event, InputTime time) {
    PointerInput input = pointerOf(event, Device::Pen, time);
    input.modifiers |= heldModifiers;
    input.button = Qt::MouseButton(withBarrelRight(input.button).toInt());
    input.buttons = withBarrelRight(input.buttons);
    // Windows reports the barrel in place of the tip. A stroke keeps the button that it began with.
    const bool swapsButtons = m_penButtons && event.buttons() && !(withBarrelRight(event.buttons()) & m_penButtons);
    const bool endsStroke =
        input.kind == PointerKind::Release && !input.buttons && std::has_single_bit(uint(m_penButtons.toInt()));
    if (swapsButtons)
        input = asMove(input, m_penButtons);
    else if (endsStroke)
        input.button = Qt::MouseButton(m_penButtons.toInt());
    else if (!m_penButtons.testFlag(Qt::LeftButton))
        input = withoutTipUnderBarrel(input);
    m_penButtons = input.buttons;
    return input;
}

bool PointerTranslator::closesMenu(const QSinglePointEvent& event) {
    if (!dynamic_cast<const QTabletEvent*>(&event))
        return false;
    if (event.type() == QEvent::TabletPress && !m_penButtons && isBesideAPopup(event.globalPosition()))
        m_penClosesMenu = true;
    return std::exchange(m_penClosesMenu, m_penClosesMenu && event.buttons());
}

void PointerTranslator::forgetWhatIsHeld() {
    m_penButtons = {};
    m_penClosesMenu = false;
    heldModifiers = {};
}

std::optional<TouchInput> PointerTranslator::touch(const QTouchEvent& event, InputTime time) {
    using Kind = TouchInput::Kind;
    if (event.deviceType() == DeviceType::TouchPad && !isTouchScreen(event.deviceType()))
        return std::nullopt;
    TouchInput input{event.type() == QEvent::TouchBegin    ? Kind::Begin
                     : event.type() == QEvent::TouchCancel ? Kind::Cancel
                                                           : Kind::Update,
                     {},
                     time};
    for (const QEventPoint& point : event.points()) {
        const bool lifted = point.state() == QEventPoint::Released || event.type() == QEvent::TouchEnd;
        const QSizeF contact = Platform::current().measuresContacts ? point.ellipseDiameters() : QSizeF(0, 0);
        if (isPlausible(point.position()))
            input.points.push_back({point.id(), point.position(), lifted, std::max(contact.width(), contact.height())});
    }
    return input;
}

std::optional<TrackpadInput> PointerTranslator::trackpad(const QNativeGestureEvent& event) {
    // Qt leaves position() in the coordinates of the window.
    const QPointF position = globalOrigin ? event.globalPosition() - *globalOrigin : event.position();
    if (!isPlausible(position) || !std::isfinite(event.value()))
        return std::nullopt;
    if (event.gestureType() == Qt::BeginNativeGesture || event.gestureType() == Qt::EndNativeGesture ||
        !Platform::current().pinchStepsAddUp)
        m_pinchScale = 1;
    if (event.gestureType() == Qt::ZoomNativeGesture) {
        const double before = std::exchange(m_pinchScale, std::max(m_pinchScale + event.value(), 0.05));
        return TrackpadInput{position, m_pinchScale / before, 0};
    }
    if (event.gestureType() == Qt::RotateNativeGesture)
        return TrackpadInput{position, 1, radians(event.value())};
    return std::nullopt;
}

}  // namespace grip3d
