find_package(Qt6 QUIET COMPONENTS WaylandCompositor)
if(NOT TARGET Qt6::WaylandCompositor OR NOT TARGET Wayland::Client)
    return()
endif()

add_executable(grip3d_wayland_compositor EXCLUDE_FROM_ALL Compositor.cpp main.cpp)
grip3d_configure_target(grip3d_wayland_compositor)
target_include_directories(grip3d_wayland_compositor PRIVATE ../..)
target_link_libraries(grip3d_wayland_compositor PRIVATE Qt6::Network Qt6::WaylandCompositor)

add_executable(grip3d_wayland_tests EXCLUDE_FROM_ALL WaylandSeat.cpp WaylandTest.cpp)
grip3d_configure_target(grip3d_wayland_tests)
target_link_libraries(grip3d_wayland_tests PRIVATE grip3d_seat_tests Qt6::GuiPrivate Wayland::Client)
add_dependencies(grip3d_wayland_tests grip3d_wayland_compositor)
