grip3d_add_layer(grip3d_core
    HEADERS Scene.h SceneCommand.h Subtree.h
    SOURCES Attributes.cpp Clearance.cpp Displacement.cpp ObjectTable.cpp Picking.cpp Preview.cpp PreviewLayout.cpp
            RegionQuery.cpp Scene.cpp SceneCommand.cpp SceneData.cpp SceneSignals.cpp SceneStructure.cpp Selection.cpp
            SpatialIndex.cpp SpinClock.cpp)
