grip3d_add_layer(grip3d_core
    HEADERS AnalyticShape.h Contact.h Correction.h Hit.h Measurement.h Motion.h Plane.h QtConversions.h Ray.h
            Transform.h
    SOURCES AnalyticShape.cpp Bvh.cpp Fitting.cpp Math.cpp Measurement.cpp Slabs.cpp Stretch.cpp Transform.cpp
            TrianglePair.cpp)
