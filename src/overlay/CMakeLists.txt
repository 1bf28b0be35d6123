grip3d_add_layer(grip3d_core
    HEADERS Theme.h
    SOURCES LabelImage.cpp Overlay.cpp PainterBackend.cpp Theme.cpp)
