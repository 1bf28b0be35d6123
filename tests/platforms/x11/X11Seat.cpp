#include "platforms/x11/X11Seat.h"

#include "platforms/x11/PendingEvents.h"

namespace grip3d::test {

Seat& Seat::instance() {
    return X11Seat::instance();
}

X11Seat& X11Seat::instance() {
    // The driver accepts only one connection to a device, so all tests share it.
    static X11Seat seat;
    return seat;
}

void X11Seat::movePointer(QPointF position) {
    m_trackpad.moveTo(toServer(position));
    x11::deliverPendingEvents();
}

void X11Seat::setButton(Qt::MouseButton button, ButtonState state) {
    m_trackpad.setButton(button, state);
    x11::deliverPendingEvents();
}

void X11Seat::pressAndRelease(KeyCode key) {
    m_keyboard.setKey(key, ButtonState::Down);
    m_keyboard.setKey(key, ButtonState::Up);
    x11::deliverPendingEvents();
}

void X11Seat::touch(int finger, TouchPhase phase, QPointF position) {
    m_touchScreen.touch(finger, phase, toServer(position));
    x11::deliverPendingEvents();
}

void X11Seat::movePen(QPointF position) {
    m_pen.moveTo(toServer(position));
    x11::deliverPendingEvents();
}

void X11Seat::setPenButton(Qt::MouseButton button, ButtonState state) {
    m_pen.setButton(button, state);
    x11::deliverPendingEvents();
}

void X11Seat::scroll(QPoint pixels) {
    m_trackpad.scroll(pixels);
    x11::deliverPendingEvents();
}

void X11Seat::pinch(TouchPhase phase, double spread) {
    m_trackpad.pinch(phase, spread);
    x11::deliverPendingEvents();
}

}  // namespace grip3d::test
