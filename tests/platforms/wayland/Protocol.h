// What a test asks of the compositor. Positions are relative to the newest window's surface.
#pragma once

#include "platforms/Input.h"

#include <QPointF>
#include <variant>

namespace grip3d::test::wayland {

/// The environment variable that holds the path of the socket for commands.
constexpr const char* socketVariable = "GRIP3D_COMPOSITOR";

struct MovePointer {
    QPointF position;
};

struct SetButton {
    Qt::MouseButton button;
    ButtonState state;
};

struct PressAndRelease {
    KeyCode key;
};

struct Touch {
    int finger;
    TouchPhase phase;
    QPointF position;
};

struct CancelTouch {};

using Command = std::variant<MovePointer, SetButton, PressAndRelease, Touch, CancelTouch>;

enum class Reply { Sent, NoWindow };

}  // namespace grip3d::test::wayland
