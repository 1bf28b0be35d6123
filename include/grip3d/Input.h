#pragma once

#include <grip3d/Global.h>

#include <QPointF>
#include <QString>
#include <chrono>

namespace grip3d {

/// The timestamp of an input event, measured from an arbitrary starting point.
using InputTime = std::chrono::duration<double>;

/// The type of pointing device.
enum class Device { Mouse, Pen, Finger };

/// An event from a mouse, a pen or one finger. A pen's tip and a finger count as the left button, and a pen's barrel
/// button as the right button.
struct PointerInput {
    /// The type of event.
    enum class Kind { Press, Move, Release };

    Kind kind = Kind::Move;                 ///< A double click is two presses.
    QPointF position;                       ///< In the widget's logical pixels.
    Qt::MouseButton button = Qt::NoButton;  ///< The button that was pressed or released.
    Qt::MouseButtons buttons;               ///< The buttons that are held after the event.
    Qt::KeyboardModifiers modifiers;        ///< The modifiers that are held.
    Device device = Device::Mouse;          ///< The device that sent the event.
    InputTime time{};                       ///< The time of the event.
};

/// An event from a mouse wheel, or from two-finger scrolling on a trackpad.
struct WheelInput {
    QPointF position;  ///< The pointer's position.
    /// The wheel's rotation. Forward is positive, also with natural scrolling. A smooth wheel gives fractions, and
    /// 60 pixels on a trackpad count as a notch.
    double notches = 0;
    QPointF scroll;  ///< The scroll distance on a trackpad, in logical pixels; null for a wheel.
    /// The modifiers that are held.
    Qt::KeyboardModifiers modifiers;
    /// The time of the event.
    InputTime time{};
};

/// A keyboard event.
struct KeyInput {
    /// The type of event.
    enum class Kind { Press, Repeat, Release };

    /// The type of event. A held key sends Repeat events with no Release in between.
    Kind kind = Kind::Press;
    /// The key. On a layout without Latin letters, this is the letter at the same position on a US layout. The keypad
    /// gives digits, with or without Num Lock.
    Qt::Key key = Qt::Key_unknown;
    /// The modifiers that are held after the event, without `Qt::KeypadModifier`.
    Qt::KeyboardModifiers modifiers;
    /// The text that the key produces.
    QString text;
    /// The time of the event.
    InputTime time{};
};

}  // namespace grip3d
