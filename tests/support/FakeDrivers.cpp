// Preloaded into the tests, it makes Mesa's EGL answer as other systems do. GRIP3D_FAKE_DRIVER names the system.
#include <EGL/egl.h>
#include <dlfcn.h>
#include <cstdlib>
#include <map>
#include <string_view>

namespace {

bool isFaking(std::string_view system) {
    const char* chosen = std::getenv("GRIP3D_FAKE_DRIVER");
    return chosen && chosen == system;
}

template <typename Function>
Function* realFunction(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

EGLint attributeOf(const EGLint* attributes, EGLint name) {
    for (; attributes && *attributes != EGL_NONE; attributes += 2) {
        if (*attributes == name)
            return attributes[1];
    }
    return 0;
}

}  // namespace

#pragma GCC visibility push(default)

// Qt chooses OpenGL ES for this vendor.
const char* eglQueryString(EGLDisplay display, EGLint name) {
    if (name == EGL_VENDOR && isFaking("nvidia"))
        return "NVIDIA";
    return realFunction<decltype(eglQueryString)>("eglQueryString")(display, name);
}

// macOS has a legacy OpenGL 2.1 and a core profile, and the two cannot share.
EGLContext eglCreateContext(EGLDisplay display, EGLConfig config, EGLContext share, const EGLint* attributes) {
    static std::map<EGLContext, bool> isCore;
    const bool modern = attributeOf(attributes, EGL_CONTEXT_MAJOR_VERSION) >= 3;
    const bool core = attributeOf(attributes, EGL_CONTEXT_OPENGL_PROFILE_MASK) == EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
    if (isFaking("macos") && (modern != core || (share && isCore[share] != core)))
        return EGL_NO_CONTEXT;
    EGLContext context =
        realFunction<decltype(eglCreateContext)>("eglCreateContext")(display, config, share, attributes);
    isCore[context] = core;
    return context;
}

#pragma GCC visibility pop
