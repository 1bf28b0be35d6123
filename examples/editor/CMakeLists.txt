# Apart from the window, so that the tests can use it.
add_library(grip3d_editor_document STATIC Arrangement.cpp Assembly.cpp Document.cpp Extrusion.cpp Loader.cpp
    Saver.cpp Units.cpp)
grip3d_configure_target(grip3d_editor_document)
set_target_properties(grip3d_editor_document PROPERTIES AUTOMOC ON)
target_include_directories(grip3d_editor_document INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(grip3d_editor_document PUBLIC Grip3D::Widget Grip3D::Import)

add_executable(grip3d_editor Commands.cpp KeySheet.cpp MainWindow.cpp MainWindow.ui Main.cpp SectionTool.cpp)
grip3d_configure_target(grip3d_editor)
set_target_properties(grip3d_editor PROPERTIES OUTPUT_NAME editor AUTOMOC ON AUTOUIC ON)
target_link_libraries(grip3d_editor PRIVATE grip3d_editor_document)
