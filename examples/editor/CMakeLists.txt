add_executable(grip3d_editor
    Arrangement.cpp Assembly.cpp Commands.cpp Document.cpp Extrusion.cpp KeySheet.cpp Loader.cpp MainWindow.cpp
    MainWindow.ui Main.cpp)
grip3d_configure_target(grip3d_editor)
set_target_properties(grip3d_editor PROPERTIES OUTPUT_NAME editor AUTOMOC ON AUTOUIC ON)
target_link_libraries(grip3d_editor PRIVATE Grip3D::Widget Grip3D::Import)
