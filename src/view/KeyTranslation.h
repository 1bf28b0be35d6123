// Turns Qt's key events into input values, whatever the keyboard's layout.
#pragma once

#include <grip3d/Input.h>

#include <optional>

class QKeyEvent;

namespace grip3d {

KeyInput keyInputOf(const QKeyEvent& event, InputTime time);
/// The digit that a key of the top row stands for, on a layout such as AZERTY that needs Shift for digits.
/// `input` is the result of keyInputOf().
std::optional<KeyInput> digitInputOf(const QKeyEvent& event, KeyInput input);

}  // namespace grip3d
