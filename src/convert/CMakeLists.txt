# Open CASCADE and Assimp are large, cannot be cancelled and can crash, so only this program links them.
add_executable(grip3d_convert AssimpReader.cpp CadMeshes.cpp CadReader.cpp Main.cpp)
grip3d_configure_target(grip3d_convert)
# Grip3D::Import looks for it beside itself.
set_target_properties(grip3d_convert PROPERTIES
    OUTPUT_NAME grip3d-convert RUNTIME_OUTPUT_DIRECTORY $<TARGET_FILE_DIR:grip3d_import>)
target_compile_definitions(grip3d_convert PRIVATE GRIP3D_CONVERTER_VERSION="${PROJECT_VERSION}")
target_include_directories(grip3d_convert PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_include_directories(grip3d_convert SYSTEM PRIVATE ${OpenCASCADE_INCLUDE_DIR})
if(TARGET TKDESTEP)
    set(cad_formats TKDESTEP TKDEIGES)
else()
    set(cad_formats TKXDESTEP TKXDEIGES)
endif()
target_link_libraries(grip3d_convert PRIVATE Grip3D::Import assimp::assimp TKMesh TKXCAF ${cad_formats})
