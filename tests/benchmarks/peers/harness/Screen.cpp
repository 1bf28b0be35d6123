#include "harness/Screen.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <stdexcept>

namespace grip3d::bench {

Image readScreen() {
    static Display* const display = XOpenDisplay(nullptr);
    if (!display)
        throw std::runtime_error("Cannot open the X display");
    Image image;
    // Row by row, so that a second copy of the picture does not count as the contender's memory.
    for (int y = 0; y < viewHeight; ++y) {
        XImage* row = XGetImage(display, DefaultRootWindow(display), 0, y, viewWidth, 1, AllPlanes, ZPixmap);
        if (!row)
            throw std::runtime_error("Cannot read the screen");
        for (int x = 0; x < viewWidth; ++x) {
            const unsigned long pixel = XGetPixel(row, x, 0);
            image.pixels[(viewHeight - 1 - y) * viewWidth + x] = {std::uint8_t(pixel >> 16), std::uint8_t(pixel >> 8),
                                                                  std::uint8_t(pixel)};
        }
        XDestroyImage(row);
    }
    return image;
}

}  // namespace grip3d::bench
