grip3d_add_layer(grip3d_import
    HEADERS Export.h Import.h
    SOURCES Converter.cpp Export.cpp FileBytes.cpp Format.cpp Import.cpp MeshArrays.cpp ModelBuilder.cpp Polygon.cpp
            SinglePrecision.cpp TextScanner.cpp Textures.cpp
            3mf/SlicerSettings.cpp 3mf/ThreeMfFile.cpp 3mf/ThreeMfReader.cpp 3mf/ZipArchive.cpp
            gltf/Compression.cpp gltf/GlbMeshes.cpp gltf/GlbWriter.cpp gltf/GltfAccessor.cpp gltf/GltfDocument.cpp
            gltf/GltfGeometry.cpp gltf/GltfMaterials.cpp gltf/GltfNode.cpp gltf/GltfPose.cpp gltf/GltfReader.cpp
            obj/MtlReader.cpp obj/ObjFile.cpp obj/ObjReader.cpp
            ply/PlyBody.cpp ply/PlyHeader.cpp ply/PlyReader.cpp stl/StlReader.cpp stl/StlWriter.cpp)

set(programs_from_libraries .)
if(GRIP3D_INSTALL)
    file(RELATIVE_PATH programs_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_BINDIR})
endif()
target_compile_definitions(grip3d_import PRIVATE GRIP3D_PROGRAMS_FROM_LIBRARIES="${programs_from_libraries}")
if(NOT BUILD_SHARED_LIBS AND GRIP3D_BUILD_CONVERTER)
    # A static library has no place of its own to look from.
    set(folder $<TARGET_FILE_DIR:grip3d_import>)
    if(GRIP3D_INSTALL)
        set(folder ${CMAKE_INSTALL_FULL_BINDIR})
    endif()
    target_compile_definitions(grip3d_import PRIVATE GRIP3D_CONVERTER_FOLDER="${folder}")
endif()
