#pragma once

#include "platforms/Connection.h"
#include "platforms/Input.h"

#include <QPointF>

namespace grip3d::test::x11 {

/// A device of Xorg's inputtest driver, as with-xorg sets it up. Positions are in pixels of the screen. Each call
/// returns once the server has processed its event.
class Device {
protected:
    explicit Device(const QString& name);

    template <typename Event>
    void post(const Event& event);
    void postButton(Qt::MouseButton button, ButtonState state);

private:
    Connection m_connection;
};

class Keyboard : Device {
public:
    Keyboard() : Device(QStringLiteral("keyboard")) {}

    void setKey(KeyCode key, ButtonState state);
};

class TouchScreen : Device {
public:
    TouchScreen() : Device(QStringLiteral("touchscreen")) {}

    void touch(int finger, TouchPhase phase, QPointF position);
};

class Pen : Device {
public:
    Pen() : Device(QStringLiteral("pen")) {}

    void moveTo(QPointF position);
    /// The tip is the left button.
    void setButton(Qt::MouseButton button, ButtonState state) { postButton(button, state); }
};

class Trackpad : Device {
public:
    Trackpad() : Device(QStringLiteral("trackpad")) {}

    void moveTo(QPointF position);
    void setButton(Qt::MouseButton button, ButtonState state) { postButton(button, state); }
    /// Scrolls so that the content moves by `pixels`.
    void scroll(QPoint pixels);
    /// `spread` is the distance between the fingers, relative to that when they went down.
    void pinch(TouchPhase phase, double spread);
};

}  // namespace grip3d::test::x11
