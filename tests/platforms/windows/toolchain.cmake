# Cross-compiles for Windows with the compiler and the libraries that ./libraries puts in GRIP3D_WINDOWS_CACHE.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(cache $ENV{GRIP3D_WINDOWS_CACHE})
set(CMAKE_C_COMPILER ${cache}/toolchain/bin/x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER ${cache}/toolchain/bin/x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER ${cache}/toolchain/bin/x86_64-w64-mingw32-windres)
list(APPEND CMAKE_FIND_ROOT_PATH ${cache}/prefix)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_LIST_DIR}/run)
# Eigen has only headers, in a folder of their own.
set(Eigen3_DIR /usr/share/eigen3/cmake CACHE PATH "")
# moc, rcc and uic are Debian's.
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR /usr/lib/x86_64-linux-gnu/cmake CACHE PATH "")
