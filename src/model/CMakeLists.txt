grip3d_add_layer(grip3d_core
    HEADERS Limits.h Mesh.h Model.h Spin.h
    SOURCES DetailLevels.cpp Features.cpp Lazy.cpp Limits.cpp Mesh.cpp MeshData.cpp Model.cpp Primitives.cpp
            Shading.cpp Surface.cpp TightBounds.cpp TriangleIndex.cpp Twist.cpp)
