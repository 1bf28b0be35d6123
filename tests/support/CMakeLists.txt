# Input enters Qt through QWindowSystemInterface, which is private.
if(NOT TARGET Qt6::GuiPrivate)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()

add_library(grip3d_test_support STATIC EventProfile.cpp Fingers.cpp Hand.cpp Leaks.cpp Slip.cpp Stage.cpp ValueSlip.cpp)
grip3d_configure_target(grip3d_test_support)
target_include_directories(grip3d_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(grip3d_test_support PUBLIC Grip3D::Widget Qt6::Test PRIVATE Qt6::GuiPrivate)
