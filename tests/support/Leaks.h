#pragma once

namespace grip3d::test {

/// Under AddressSanitizer, ends the program if memory has leaked. To be called while the QApplication lives: at exit
/// the OpenGL driver has been unloaded, and all that its globals hold would count.
void checkForLeaks();

}  // namespace grip3d::test
