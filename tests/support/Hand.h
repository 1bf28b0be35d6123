#pragma once

#include <QEvent>
#include <QPointingDevice>
#include <QWidget>
#include <memory>

class QOpenGLWidget;

namespace grip3d::test {

constexpr Qt::MouseButton leftButton = Qt::LeftButton, middleButton = Qt::MiddleButton, rightButton = Qt::RightButton;

/// Shows `window` away from the real pointer, whose events would mix with a Hand's. It throws if that fails.
void showAndWait(QWidget& window);

/// Waits until `widget` has had the frames that a new window gets, as it is exposed and activated.
void waitForFirstFrames(QOpenGLWidget& widget);

/// Makes a shown `window` the active one. It throws if that fails.
void activateAndWait(QWidget& window);

/// A wheel event as a platform plugin passes it to Qt.
struct Scroll {
    QPoint pixels, angle;
    Qt::ScrollPhase phase = Qt::NoScrollPhase;
    Qt::MouseEventSource source = Qt::MouseEventNotSynthesized;
    QInputDevice::DeviceType device = QInputDevice::DeviceType::Mouse;
    bool isInverted = false;
};

/// A key as a platform plugin passes it to Qt.
struct KeyStroke {
    int key;
    Qt::KeyboardModifiers modifiers = {};
    QString text = {};
    quint32 scanCode = 0, virtualKey = 0;
};

/// Uses a mouse, a keyboard, a pen and a trackpad on a widget or a window, and remembers what is held down. Its events
/// enter Qt where a platform plugin's do. Positions are in the target's coordinates.
class Hand {
public:
    explicit Hand(QObject* target);

    void moveTo(QPointF position);
    void press(Qt::MouseButton button = leftButton);
    void release(Qt::MouseButton button = leftButton);
    void pressAt(QPointF position, Qt::MouseButton button = leftButton);
    void click(QPointF position, Qt::MouseButton button = leftButton);
    void drag(QPointF from, QPointF to, Qt::MouseButton button = leftButton);
    void loseButtons() { m_buttons = {}; }

    // These return whether the press was accepted.
    bool keyDown(const KeyStroke& stroke);
    bool strike(const KeyStroke& stroke);
    bool key(Qt::Key key);
    void keyUp(const KeyStroke& stroke);
    /// Each letter as a key, where a capital is typed with Shift.
    void type(const QString& text);
    /// Presses or releases modifier keys until exactly these are down.
    void hold(Qt::KeyboardModifiers modifiers);

    void wheel(double notches);
    void scroll(const Scroll& step);
    void gesture(Qt::NativeGestureType type, double value);
    /// Qt makes a press, a move or a release of it. The tip is the left button.
    void pen(QPointF position, Qt::MouseButtons buttons = {}) { pen(position, buttons, m_modifiers); }
    void pen(QPointF position, Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers);

    void loseFocus();
    /// Sends `event` straight to the target.
    bool send(QEvent&& event);

    QPointF pointer() const { return m_pointer; }
    Qt::MouseButtons buttons() const { return m_buttons; }

private:
    void mouse(QEvent::Type type, Qt::MouseButton button);
    bool key(QEvent::Type type, const KeyStroke& stroke);

    QObject* m_target;
    QPointF m_pointer;
    Qt::MouseButtons m_buttons;
    Qt::KeyboardModifiers m_modifiers;
    std::unique_ptr<QPointingDevice> m_pen;
};

}  // namespace grip3d::test
