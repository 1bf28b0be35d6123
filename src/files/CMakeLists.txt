grip3d_add_layer(grip3d_import
    HEADERS Export.h Import.h
    SOURCES AssimpDecoder.cpp Export.cpp FileBytes.cpp Format.cpp Import.cpp ModelBuilder.cpp Polygon.cpp
            SinglePrecision.cpp TextScanner.cpp Upright.cpp gltf/GlbMeshes.cpp gltf/GlbWriter.cpp gltf/GltfAccessor.cpp gltf/GltfDocument.cpp
            gltf/GltfGeometry.cpp gltf/GltfMaterials.cpp gltf/GltfNode.cpp gltf/GltfReader.cpp obj/MtlReader.cpp obj/ObjReader.cpp
            ply/PlyHeader.cpp ply/PlyReader.cpp stl/StlReader.cpp stl/StlWriter.cpp)
