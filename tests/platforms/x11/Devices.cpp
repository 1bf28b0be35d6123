#include "platforms/x11/Devices.h"

#include <X11/extensions/XI2.h>
#include <xorg/xf86-input-inputtest-protocol.h>
#include <QSizeF>
#include <utility>

namespace grip3d::test::x11 {
namespace {

// As in with-xorg.
constexpr QSizeF screenSize(1920, 1200);
// The last value of an absolute axis.
constexpr double axisEnd = 0xffff;

enum class Axes { Position = 0, Scroll = 2 };

xf86ITValuatorData valuators(Axes axes, QPointF values) {
    const int first = std::to_underlying(axes);
    xf86ITValuatorData data{};
    data.mask[0] = uint8_t(0b11 << first);
    data.valuators[first] = values.x();
    data.valuators[first + 1] = values.y();
    return data;
}

xf86ITValuatorData absolute(QPointF position, double valueAtScreenEdge) {
    return valuators(Axes::Position, QPointF(position.x() / screenSize.width(), position.y() / screenSize.height()) *
                                         valueAtScreenEdge);
}

template <typename Event>
Event eventOf(xf86ITEventType type) {
    Event event{};
    event.header = {sizeof event, type};
    return event;
}

xf86ITEventMotion motion(const xf86ITValuatorData& values, Axes axes) {
    auto event = eventOf<xf86ITEventMotion>(XF86IT_EVENT_MOTION);
    event.is_absolute = axes == Axes::Position;
    event.valuators = values;
    return event;
}

QString socketOf(const QString& device) {
    const QString folder = qEnvironmentVariable("GRIP3D_X11_DEVICES");
    if (folder.isEmpty())
        throw std::runtime_error("run this program through tests/platforms/x11/with-xorg");
    return folder + u'/' + device;
}

}  // namespace

Device::Device(const QString& name) : m_connection(socketOf(name)) {
    auto version = eventOf<xf86ITEventClientVersion>(XF86IT_EVENT_CLIENT_VERSION);
    version.major = XF86IT_PROTOCOL_VERSION_MAJOR;
    version.minor = XF86IT_PROTOCOL_VERSION_MINOR;
    m_connection.send(version);
    m_connection.receive<xf86ITResponseServerVersion>();
}

template <typename Event>
void Device::post(const Event& event) {
    m_connection.send(event);
    m_connection.send(eventOf<xf86ITEventWaitForSync>(XF86IT_EVENT_WAIT_FOR_SYNC));
    m_connection.receive<xf86ITResponseSyncFinished>();
}

void Device::postButton(Qt::MouseButton button, ButtonState state) {
    auto event = eventOf<xf86ITEventButton>(XF86IT_EVENT_BUTTON);
    event.button = button == Qt::LeftButton ? 1 : button == Qt::MiddleButton ? 2 : 3;
    event.is_press = state == ButtonState::Down;
    post(event);
}

void Keyboard::setKey(KeyCode key, ButtonState state) {
    auto event = eventOf<xf86ITEventKey>(XF86IT_EVENT_KEY);
    event.key_code = std::to_underlying(key);
    event.is_press = state == ButtonState::Down;
    post(event);
}

void TouchScreen::touch(int finger, TouchPhase phase, QPointF position) {
    auto event = eventOf<xf86ITEventTouch>(XF86IT_EVENT_TOUCH);
    event.touchid = finger;
    event.touch_type = phase == TouchPhase::Down   ? XI_TouchBegin
                       : phase == TouchPhase::Move ? XI_TouchUpdate
                                                   : XI_TouchEnd;
    // Qt takes a finger's position from the server, for which the axis ends just inside the screen.
    event.valuators = absolute(position, axisEnd + 1);
    post(event);
}

void Pen::moveTo(QPointF position) {
    // Qt works out a pen's position itself, with the axis ending at the screen's edge.
    post(motion(absolute(position, axisEnd), Axes::Position));
}

void Trackpad::moveTo(QPointF position) {
    post(motion(valuators(Axes::Position, position), Axes::Position));
}

void Trackpad::scroll(QPoint pixels) {
    // As libinput's driver does, it makes a notch of 120 units from 15 pixels.
    post(motion(valuators(Axes::Scroll, -8 * pixels), Axes::Scroll));
}

void Trackpad::pinch(TouchPhase phase, double spread) {
    auto event = eventOf<xf86ITEventGesturePinch>(XF86IT_EVENT_GESTURE_PINCH);
    event.gesture_type = phase == TouchPhase::Down   ? XI_GesturePinchBegin
                         : phase == TouchPhase::Move ? XI_GesturePinchUpdate
                                                     : XI_GesturePinchEnd;
    event.num_touches = 2;
    event.scale = spread;
    post(event);
}

}  // namespace grip3d::test::x11
