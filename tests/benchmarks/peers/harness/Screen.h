#pragma once

#include "harness/Image.h"

namespace grip3d::bench {

/// What the X server shows in the top left corner of the screen, where every contender puts its window.
/// Throws std::runtime_error if it cannot be read.
Image readScreen();

}  // namespace grip3d::bench
