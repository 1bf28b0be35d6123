add_subdirectory(opengl)

# Tests whose input comes from a display server. Each program needs a server of its own, so CTest does not run them.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()
if(CMAKE_CXX_FLAGS MATCHES "stdlib=libc")
    target_sources(grip3d_tests PRIVATE libcxx/Bridge.cpp)
endif()
find_package(Qt6 QUIET COMPONENTS Network)
if(NOT TARGET Qt6::Network)
    return()
endif()

# The tests that every server runs, through its own Seat.
add_library(grip3d_seat_tests OBJECT EXCLUDE_FROM_ALL
    ../support/main.cpp KeysTest.cpp PointerTest.cpp SeatTest.cpp TouchTest.cpp)
grip3d_configure_target(grip3d_seat_tests)
target_link_libraries(grip3d_seat_tests PUBLIC grip3d_test_support GTest::gtest GTest::gmock Qt6::Network)
# Optimising the tests would only slow the build.
target_compile_options(grip3d_seat_tests PUBLIC -O0)

add_subdirectory(wayland)
add_subdirectory(x11)
