#pragma once

#include "platforms/Seat.h"
#include "platforms/x11/Devices.h"

namespace grip3d::test {

/// The devices of with-xorg. The trackpad is the pointer.
class X11Seat : public Seat {
public:
    static X11Seat& instance();

    void movePointer(QPointF position) override;
    void setButton(Qt::MouseButton button, ButtonState state) override;
    void pressAndRelease(KeyCode key) override;
    void touch(int finger, TouchPhase phase, QPointF position) override;
    /// XInput 2 has 16 bits of fraction.
    double resolution() const override { return 1.0 / 65536; }

    void movePen(QPointF position);
    void setPenButton(Qt::MouseButton button, ButtonState state);
    void scroll(QPoint pixels);
    void pinch(TouchPhase phase, double spread);

private:
    QPointF originOf(const QWidget& widget) const override { return widget.mapToGlobal(QPointF()); }

    x11::Keyboard m_keyboard;
    x11::TouchScreen m_touchScreen;
    x11::Pen m_pen;
    x11::Trackpad m_trackpad;
};

}  // namespace grip3d::test
