#pragma once

#include "harness/Image.h"
#include "harness/Options.h"

namespace grip3d::bench {

/// Opens a window with a current compatibility context, for peers that bring none. Both last until the process ends.
/// Throws std::runtime_error if the display cannot provide them.
void openGlWindow(Antialiasing antialiasing);

/// Waits until the X server has taken all that was sent for the window whose context is current.
void waitForScreen();

/// Swaps the buffers of the window whose context is current, then waits for the screen.
void swapBuffers();

/// Of the window whose context is current.
Image readBackBuffer();

}  // namespace grip3d::bench
