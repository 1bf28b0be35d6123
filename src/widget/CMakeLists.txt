grip3d_add_layer(grip3d_widget
    HEADERS ManipulatorWidget.h
    SOURCES Accessibility.cpp Cursors.cpp InputTranslator.cpp ManipulatorWidget.cpp SurfaceFormat.cpp WidgetEvents.cpp
            WidgetParts.cpp WidgetProperties.cpp)
