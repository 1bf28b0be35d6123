if(GRIP3D_USE_EMBREE)
    set(triangle_index TriangleIndexEmbree.cpp)
else()
    set(triangle_index TriangleIndexBvh.cpp)
endif()
grip3d_add_layer(grip3d_core
    HEADERS Limits.h Mesh.h Model.h Spin.h
    SOURCES DetailLevels.cpp Features.cpp Lazy.cpp Limits.cpp Mesh.cpp MeshData.cpp Model.cpp Primitives.cpp
            Shading.cpp Surface.cpp TightBounds.cpp ${triangle_index} TriangleRuns.cpp Twist.cpp)
