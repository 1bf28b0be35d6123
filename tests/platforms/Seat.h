#pragma once

#include "platforms/Input.h"

#include <QWidget>

namespace grip3d::test {

/// The pointer, keyboard and touch screen of a display server. Each call returns once Qt has delivered its events.
class Seat {
public:
    /// Returns the seat of the server that this program tests.
    static Seat& instance();

    Seat() = default;
    virtual ~Seat() = default;
    Q_DISABLE_COPY_MOVE(Seat)

    /// Makes positions relative to `widget`, which must be shown.
    void aimAt(const QWidget& widget) { m_origin = originOf(widget); }

    virtual void movePointer(QPointF position) = 0;
    virtual void setButton(Qt::MouseButton button, ButtonState state) = 0;
    /// Releases the key before Qt handles the press, so that a slow frame cannot make it repeat.
    virtual void pressAndRelease(KeyCode key) = 0;
    virtual void touch(int finger, TouchPhase phase, QPointF position) = 0;
    /// The smallest step of a position in the server's protocol, in pixels.
    virtual double resolution() const = 0;

    void click(QPointF position) {
        movePointer(position);
        setButton(Qt::LeftButton, ButtonState::Down);
        setButton(Qt::LeftButton, ButtonState::Up);
    }
    void type(std::initializer_list<KeyCode> keys) {
        for (const KeyCode key : keys)
            pressAndRelease(key);
    }

protected:
    QPointF toServer(QPointF position) const { return m_origin + position; }

private:
    /// Where the widget's top left corner is in the server's coordinates.
    virtual QPointF originOf(const QWidget& widget) const = 0;

    QPointF m_origin;
};

}  // namespace grip3d::test
