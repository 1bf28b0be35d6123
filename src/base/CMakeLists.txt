grip3d_add_layer(grip3d_core
    HEADERS Enums.h Global.h Types.h
    SOURCES Background.cpp Misuse.cpp Platform.cpp)
