grip3d_add_layer(grip3d_widget
    HEADERS ManipulatorWidget.h
    SOURCES Accessibility.cpp ManipulatorWidget.cpp ManipulatorWidgetPrivate.cpp SceneCanvas.cpp SurfaceFormat.cpp
            WidgetEvents.cpp WidgetProperties.cpp)
