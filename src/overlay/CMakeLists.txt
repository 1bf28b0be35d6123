grip3d_add_layer(grip3d_core
    HEADERS Theme.h
    SOURCES Overlay.cpp Theme.cpp)
