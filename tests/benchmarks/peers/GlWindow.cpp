#include "GlWindow.h"

#include <GL/glx.h>

#include <stdexcept>

namespace grip3d::bench {

void openGlWindow(Antialiasing antialiasing) {
    Display* display = XOpenDisplay(nullptr);
    if (!display)
        throw std::runtime_error("Cannot open the X display");
    std::array attributes{GLX_RGBA, GLX_DOUBLEBUFFER, GLX_RED_SIZE,      8, GLX_DEPTH_SIZE,
                          24,       GLX_SAMPLES,      int(antialiasing), 0};
    XVisualInfo* visual = glXChooseVisual(display, DefaultScreen(display), attributes.data());
    if (!visual)
        throw std::runtime_error("The X display has no OpenGL visual with this antialiasing");

    const Window root = DefaultRootWindow(display);
    XSetWindowAttributes settings{};
    settings.colormap = XCreateColormap(display, root, visual->visual, AllocNone);
    // A window manager might choose another size.
    settings.override_redirect = True;
    const Window window = XCreateWindow(display, root, 0, 0, viewWidth, viewHeight, 0, visual->depth, InputOutput,
                                        visual->visual, CWColormap | CWBorderPixel | CWOverrideRedirect, &settings);
    XMapWindow(display, window);
    GLXContext context = glXCreateContext(display, visual, nullptr, True);
    XFree(visual);
    if (!context || !glXMakeCurrent(display, window, context))
        throw std::runtime_error("Cannot create an OpenGL context");
    // The visual is only promised to have at least the samples asked for.
    GLint samples = 0;
    glGetIntegerv(GL_SAMPLES, &samples);
    if (samples != int(antialiasing))
        throw std::runtime_error("The window has another antialiasing than was asked for");
}

void waitForScreen() {
    XSync(glXGetCurrentDisplay(), False);
}

void swapBuffers() {
    glXSwapBuffers(glXGetCurrentDisplay(), glXGetCurrentDrawable());
    glFinish();
    waitForScreen();
}

Image readBackBuffer() {
    Image image;
    glReadBuffer(GL_BACK);
    glReadPixels(0, 0, viewWidth, viewHeight, GL_RGB, GL_UNSIGNED_BYTE, image.pixels.data());
    return image;
}

}  // namespace grip3d::bench
