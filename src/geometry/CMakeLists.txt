grip3d_add_layer(grip3d_core
    HEADERS AnalyticShape.h Correction.h Hit.h Motion.h Plane.h QtConversions.h Ray.h Transform.h
    SOURCES AnalyticShape.cpp Bvh.cpp Fitting.cpp Math.cpp Slabs.cpp Stretch.cpp Transform.cpp)
