grip3d_add_layer(grip3d_import
    HEADERS Import.h Export.h
    SOURCES
        AssimpDecoder.cpp Export.cpp FileBytes.cpp Format.cpp GlbWriter.cpp GltfDocument.cpp GltfGeometry.cpp
        GltfNode.cpp GltfReader.cpp Import.cpp ModelBuilder.cpp MtlReader.cpp ObjReader.cpp PlyHeader.cpp PlyReader.cpp
        Polygon.cpp SinglePrecision.cpp StlReader.cpp StlWriter.cpp TextScanner.cpp Upright.cpp)
