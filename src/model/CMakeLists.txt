if(GRIP3D_USE_EMBREE)
    set(triangle_index TriangleIndexEmbree.cpp)
    set_source_files_properties(${triangle_index} TARGET_DIRECTORY grip3d_core PROPERTIES
        COMPILE_DEFINITIONS GRIP3D_EMBREE_VERSION=${embree_VERSION_MAJOR})
else()
    set(triangle_index TriangleIndexBvh.cpp)
endif()
grip3d_add_layer(grip3d_core
    HEADERS ArrayView.h DrawingData.h Joint.h Limits.h Material.h Mesh.h MeshSource.h Model.h Positions.h Spin.h
    SOURCES Appearance.cpp CrossSection.cpp DetailLevels.cpp EdgeChains.cpp EdgeLines.cpp Faces.cpp Facets.cpp
            Features.cpp Limits.cpp Mesh.cpp MeshData.cpp MeshEdges.cpp MeshFromSource.cpp Model.cpp
            ModelConversion.cpp Patches.cpp Primitives.cpp RunBounds.cpp Shading.cpp Silhouette.cpp StrokeIndex.cpp
            Surface.cpp TightBounds.cpp ${triangle_index} TriangleRuns.cpp Twist.cpp contact/Body.cpp
            contact/ContactTree.cpp contact/PairQueries.cpp)
