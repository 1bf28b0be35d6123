#pragma once

#include <grip3d/Global.h>

#include <QPointF>
#include <QString>
#include <chrono>

namespace grip3d {

/// When an input arrived, from an arbitrary start.
using InputTime = std::chrono::duration<double>;

/// What points.
enum class Device { Mouse, Pen, Finger };

/// A mouse, a pen or one finger. A pen's tip and a finger are the left button; a pen's barrel is the right.
struct PointerInput {
    /// What has happened.
    enum class Kind { Press, Move, Release };

    Kind kind = Kind::Move;                 ///< A double click is two presses.
    QPointF position;                       ///< In the widget's logical pixels.
    Qt::MouseButton button = Qt::NoButton;  ///< The one pressed or released.
    Qt::MouseButtons buttons;               ///< Those that are down afterwards.
    Qt::KeyboardModifiers modifiers;        ///< Those that are down.
    Device device = Device::Mouse;          ///< What it came from.
    InputTime time{};                       ///< When.
};

/// A wheel, or two fingers scrolling on a trackpad.
struct WheelInput {
    QPointF position;    ///< Of the pointer.
    double notches = 0;  ///< Positive forward; a fraction for a smooth wheel.
    QPointF scroll;      ///< How far the fingers have moved on a trackpad, in logical pixels; null for a wheel.
    Qt::KeyboardModifiers modifiers;  ///< Those that are down.
    InputTime time{};                 ///< When.
};

/// A key.
struct KeyInput {
    /// What has happened.
    enum class Kind { Press, Repeat, Release };

    Kind kind = Kind::Press;          ///< A held key repeats without releases.
    Qt::Key key = Qt::Key_unknown;    ///< On a layout without Latin letters, the letter at that place on a US one.
    Qt::KeyboardModifiers modifiers;  ///< Those that are down afterwards, without the keypad's.
    QString text;                     ///< What it types.
    InputTime time{};                 ///< When.
};

}  // namespace grip3d
