#include "support/Leaks.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

#include <cstdio>

// D-Bus keeps a connection that Qt opens, and Fontconfig stores offsets where a leak check looks for pointers.
extern "C" __attribute__((visibility("default"))) const char* __lsan_default_suppressions() {
    return "leak:libdbus-1\nleak:libfontconfig";
}
#endif

void grip3d::test::checkForLeaks() {
#ifdef __SANITIZE_ADDRESS__
    std::fflush(stdout);
    __lsan_do_leak_check();
#endif
}
