# Apart from the window, so that the tests can use it.
add_library(grip3d_occt_view STATIC Framebuffer.cpp OcctView.cpp Shapes.cpp)
grip3d_configure_target(grip3d_occt_view)
set_source_files_properties(Framebuffer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(grip3d_occt_view INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_include_directories(grip3d_occt_view SYSTEM PUBLIC ${OpenCASCADE_INCLUDE_DIR})
target_link_libraries(grip3d_occt_view PUBLIC Grip3D::Core Qt6::OpenGLWidgets TKBO TKMesh TKOpenGl TKPrim TKV3d)

add_executable(grip3d_occt_viewer Main.cpp)
grip3d_configure_target(grip3d_occt_viewer)
set_target_properties(grip3d_occt_viewer PROPERTIES OUTPUT_NAME occt-viewer)
target_link_libraries(grip3d_occt_viewer PRIVATE grip3d_occt_view)
