#pragma once

#include <linux/input-event-codes.h>

namespace grip3d::test {

enum class ButtonState { Up, Down };

enum class TouchPhase { Down, Move, Up };

/// A key's place on a US keyboard. XKB adds 8 to the kernel's codes.
enum class KeyCode {
    G = KEY_G + 8,
    R = KEY_R + 8,
    S = KEY_S + 8,
    X = KEY_X + 8,
    Two = KEY_2 + 8,
    Enter = KEY_ENTER + 8,
};

}  // namespace grip3d::test
