grip3d_add_layer(grip3d_widget
    HEADERS Limits.h Mesh.h Model.h Scene.h Subtree.h
    SOURCES Deferred.cpp DetailLevels.cpp Displacement.cpp Features.cpp Mesh.cpp MeshData.cpp Model.cpp
            ObjectTable.cpp Picking.cpp PreviewLayout.cpp Primitives.cpp Scene.cpp SceneData.cpp SceneSignals.cpp SceneStructure.cpp
            Shading.cpp SpinClock.cpp Surface.cpp TriangleIndex.cpp)
