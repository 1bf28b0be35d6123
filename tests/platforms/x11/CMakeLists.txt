find_path(GRIP3D_INPUTTEST_INCLUDE_DIR xorg/xf86-input-inputtest-protocol.h)
find_package(X11 QUIET)
if(NOT GRIP3D_INPUTTEST_INCLUDE_DIR OR NOT TARGET X11::xcb)
    return()
endif()

add_library(grip3d_x11_devices STATIC EXCLUDE_FROM_ALL Devices.cpp)
grip3d_configure_target(grip3d_x11_devices)
target_include_directories(grip3d_x11_devices PUBLIC ../..)
target_include_directories(grip3d_x11_devices SYSTEM PRIVATE ${GRIP3D_INPUTTEST_INCLUDE_DIR})
target_link_libraries(grip3d_x11_devices PUBLIC Qt6::Network)

add_executable(grip3d_x11_tests EXCLUDE_FROM_ALL PendingEvents.cpp PenTest.cpp TrackpadTest.cpp X11Seat.cpp)
grip3d_configure_target(grip3d_x11_tests)
target_link_libraries(grip3d_x11_tests PRIVATE grip3d_seat_tests grip3d_x11_devices X11::xcb)

add_executable(grip3d_x11_fingers EXCLUDE_FROM_ALL fingers.cpp)
grip3d_configure_target(grip3d_x11_fingers)
target_link_libraries(grip3d_x11_fingers PRIVATE grip3d_x11_devices)
