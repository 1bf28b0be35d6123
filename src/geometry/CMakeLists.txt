grip3d_add_layer(grip3d_widget
    HEADERS Correction.h Enums.h Global.h Hit.h Motion.h Ray.h Theme.h Transform.h Types.h
    SOURCES BoxTree.cpp Math.cpp Misuse.cpp Overlay.cpp Stretch.cpp Theme.cpp Transform.cpp)
