grip3d_add_layer(grip3d_widget
    HEADERS Limits.h Mesh.h Model.h Scene.h SceneCommand.h Spin.h Subtree.h
    SOURCES Attributes.cpp Clearance.cpp Deferred.cpp DetailLevels.cpp Displacement.cpp Features.cpp Limits.cpp Mesh.cpp
            MeshData.cpp Model.cpp ObjectTable.cpp Picking.cpp PreviewLayout.cpp Primitives.cpp RegionQuery.cpp Scene.cpp
            SceneCommand.cpp SceneData.cpp SceneSignals.cpp SceneStructure.cpp Shading.cpp SpinClock.cpp Surface.cpp
            TightBounds.cpp TriangleIndex.cpp Twist.cpp)
