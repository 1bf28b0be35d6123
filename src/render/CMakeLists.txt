grip3d_add_layer(grip3d_widget
    SOURCES Backdrop.cpp ClippedMeshes.cpp Culling.cpp CullingView.cpp DrawList.cpp DrawThrottle.cpp FaceTints.cpp
            Gl.cpp InstanceTable.cpp LabelAtlas.cpp Layers.cpp MeshBatch.cpp MeshPass.cpp MeshPipeline.cpp
            MeshStore.cpp OcclusionBuffer.cpp OverlayPass.cpp OverlayVertices.cpp Renderer.cpp SectionCaps.cpp
            Shaders.cpp StripCuller.cpp Targets.cpp TiledImage.cpp TriangleCuller.cpp ViewSpaceGeometry.cpp)
