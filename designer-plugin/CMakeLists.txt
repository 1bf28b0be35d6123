find_package(Qt6 6.4 REQUIRED COMPONENTS UiPlugin)

add_library(grip3d_designer_plugin MODULE Collection.cpp Collection.h Icons.cpp Sample.cpp WidgetEntry.cpp)
grip3d_configure_target(grip3d_designer_plugin)
# Qt looks in the folder `designer` of each plugin path, so QT_PLUGIN_PATH can name the build's `plugins`.
set_target_properties(grip3d_designer_plugin PROPERTIES
    AUTOMOC ON OUTPUT_NAME Grip3DDesigner LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/plugins/designer)
target_link_libraries(grip3d_designer_plugin PRIVATE Grip3D::Widget Qt6::UiPlugin)
