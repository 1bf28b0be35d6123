#include "view/InputTranslator.h"

namespace grip3d {
namespace {

constexpr Qt::KeyboardModifiers knownModifiers =
    Qt::ShiftModifier | Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier;

// Far beyond any screen, and far below what would overflow.
bool isPlausible(QPointF position) {
    return std::abs(position.x()) < 1e7 && std::abs(position.y()) < 1e7;
}

PointerInput pointerOf(const QSinglePointEvent& event, Device device, InputTime time) {
    using Kind = PointerInput::Kind;
    const QEvent::Type type = event.type();
    const Kind kind = type == QEvent::MouseMove || type == QEvent::TabletMove               ? Kind::Move
                      : type == QEvent::MouseButtonRelease || type == QEvent::TabletRelease ? Kind::Release
                                                                                            : Kind::Press;
    Qt::MouseButtons buttons = event.buttons();
    if (kind != Kind::Move)
        buttons.setFlag(event.button(), kind == Kind::Press);
    return {kind, event.position(), event.button(), buttons, event.modifiers() & knownModifiers, device, time};
}

// The letter that a US keyboard has where this key is.
std::optional<Qt::Key> latinKeyAt(const QKeyEvent& event) {
#if defined(Q_OS_WIN)
    const quint32 code = event.nativeVirtualKey();
    const char letter = code >= 'A' && code <= 'Z' ? char(code) : ' ';
#else
#if defined(Q_OS_MACOS)
    constexpr std::string_view letters = "ASDFHGZXCV BQWERYT             OU IP LJ K    NM";
    const size_t code = event.nativeVirtualKey();
#else
    constexpr std::string_view letters = "QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    const size_t code = size_t(event.nativeScanCode()) - 24;
#endif
    const char letter = code < letters.size() ? letters[code] : ' ';
#endif
    return letter != ' ' ? std::optional(Qt::Key(letter)) : std::nullopt;
}

Qt::KeyboardModifier modifierOf(int key) {
    switch (key) {
    case Qt::Key_Shift: return Qt::ShiftModifier;
    case Qt::Key_Control: return Qt::ControlModifier;
    case Qt::Key_Alt: return Qt::AltModifier;
    case Qt::Key_Meta: return Qt::MetaModifier;
    default: return Qt::NoModifier;
    }
}

}  // namespace

std::optional<PointerInput> InputTranslator::pointer(const QMouseEvent& event, InputTime time) const {
    const QInputDevice::DeviceType type = event.deviceType();
    // Qt sends these instead of the touch events that a viewport does not accept.
    if (type == QInputDevice::DeviceType::TouchScreen && event.source() == Qt::MouseEventSynthesizedByQt &&
        isPlausible(event.position()))
        return pointerOf(event, Device::Finger, time);
    // Some systems repeat a touch or a pen stroke as mouse events.
    const bool isEcho =
        type == QInputDevice::DeviceType::TouchScreen || type == QInputDevice::DeviceType::Stylus || m_penButtons;
    if (isEcho || !isPlausible(event.position()))
        return std::nullopt;
    return pointerOf(event, Device::Mouse, time);
}

std::optional<PointerInput> InputTranslator::pointer(const QTabletEvent& event, InputTime time) {
    PointerInput input = pointerOf(event, Device::Pen, time);
    // With the barrel held first, the tip only makes contact: the stroke is a drag of the barrel's button.
    const bool tipCounts = m_penButtons.testFlag(Qt::LeftButton) || !(input.buttons & ~Qt::LeftButton);
    if (!tipCounts) {
        input.buttons.setFlag(Qt::LeftButton, false);
        if (input.button == Qt::LeftButton)
            input = {PointerInput::Kind::Move, input.position, Qt::NoButton, input.buttons,
                     input.modifiers,          Device::Pen,    time};
    } else if (!m_penButtons.testFlag(Qt::LeftButton) && input.button != Qt::LeftButton) {
        input.buttons.setFlag(Qt::LeftButton, false);
    }
    m_penButtons = input.buttons;
    return isPlausible(input.position) ? std::optional(input) : std::nullopt;
}

std::optional<WheelInput> InputTranslator::wheel(const QWheelEvent& event, InputTime time) {
    constexpr double notch = 120;
    constexpr double pixelsPerNotch = 60;
    if (!isPlausible(event.position()))
        return std::nullopt;
    const QPointF notches = event.angleDelta().isNull() ? QPointF(event.pixelDelta()) / pixelsPerNotch
                                                        : QPointF(event.angleDelta()) / notch;
    // Wayland can call a wheel a touchpad, but a wheel comes in whole notches and without phases.
    const bool wholeNotches = event.angleDelta().manhattanLength() % int(notch) == 0 && !event.angleDelta().isNull();
    const bool isTrackpad = event.phase() != Qt::NoScrollPhase ||
                            (event.deviceType() == QInputDevice::DeviceType::TouchPad && !wholeNotches);
    const QPointF scroll = event.pixelDelta().isNull() ? notches * pixelsPerNotch : QPointF(event.pixelDelta());
    // Alt swaps the wheel's axes.
    const double forward = notches.y() == 0 && event.modifiers().testFlag(Qt::AltModifier) ? notches.x() : notches.y();
    return WheelInput{event.position(), forward, isTrackpad ? scroll : QPointF(), event.modifiers() & knownModifiers,
                      time};
}

std::optional<TouchInput> InputTranslator::touch(const QTouchEvent& event, InputTime time) {
    using Kind = TouchInput::Kind;
    if (event.deviceType() == QInputDevice::DeviceType::TouchPad)
        return std::nullopt;
    TouchInput input{event.type() == QEvent::TouchBegin    ? Kind::Begin
                     : event.type() == QEvent::TouchCancel ? Kind::Cancel
                                                           : Kind::Update,
                     {},
                     time};
    for (const QEventPoint& point : event.points()) {
        const bool lifted = point.state() == QEventPoint::Released || event.type() == QEvent::TouchEnd;
        if (isPlausible(point.position()))
            input.points.push_back({point.id(), point.position(), lifted,
                                    std::max(point.ellipseDiameters().width(), point.ellipseDiameters().height())});
    }
    return input;
}

std::optional<TrackpadInput> InputTranslator::trackpad(const QNativeGestureEvent& event) const {
    // Qt leaves position() in the coordinates of the window.
    const QPointF position = m_globalOrigin ? event.globalPosition() - *m_globalOrigin : event.position();
    if (!isPlausible(position) || !std::isfinite(event.value()))
        return std::nullopt;
    if (event.gestureType() == Qt::ZoomNativeGesture)
        return TrackpadInput{position, std::max(1 + event.value(), 0.1), 0};
    if (event.gestureType() == Qt::RotateNativeGesture)
        return TrackpadInput{position, 1, radians(event.value())};
    return std::nullopt;
}

KeyInput InputTranslator::key(const QKeyEvent& event, InputTime time) {
    using Kind = KeyInput::Kind;
    const bool released = event.type() == QEvent::KeyRelease;
    KeyInput input{released               ? Kind::Release
                   : event.isAutoRepeat() ? Kind::Repeat
                                          : Kind::Press,
                   Qt::Key(event.key()), event.modifiers() & knownModifiers, event.text(), time};
    // Platforms differ in whether a modifier's own event has it set.
    input.modifiers.setFlag(modifierOf(event.key()), !released);
    if (input.key == Qt::Key_Enter)
        input.key = Qt::Key_Return;
    if (input.key == Qt::Key_Backtab)
        input.key = Qt::Key_Tab;
    constexpr int lastLatinLetter = 0x24f;
    if (input.key > lastLatinLetter && input.key < Qt::Key_Escape)
        input.key = latinKeyAt(event).value_or(input.key);
    return input;
}

}  // namespace grip3d
