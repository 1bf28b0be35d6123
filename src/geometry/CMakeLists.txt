grip3d_add_layer(grip3d_core
    HEADERS Correction.h Hit.h Motion.h Plane.h QtConversions.h Ray.h Transform.h
    SOURCES Bvh.cpp Math.cpp Slabs.cpp Stretch.cpp Transform.cpp)
