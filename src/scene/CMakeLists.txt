grip3d_add_layer(grip3d_core
    HEADERS Element.h Scene.h SceneCommand.h Subtree.h
    SOURCES Attributes.cpp Clearance.cpp Displacement.cpp ElementFrame.cpp ElementSelection.cpp MeshCast.cpp
            ObjectTable.cpp Picking.cpp PlacedJoint.cpp Preview.cpp PreviewLayout.cpp RegionQuery.cpp Scene.cpp
            SceneCommand.cpp SceneData.cpp SceneDistances.cpp SceneSelection.cpp SceneShapes.cpp SceneSignals.cpp
            SceneStructure.cpp Selection.cpp SpatialIndex.cpp SpinClock.cpp)
