# Builds the listed sources of a folder as the target grip3d_<folder>, an executable named after the folder.
function(grip3d_add_example folder)
    string(REPLACE "-" "_" target grip3d_${folder})
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE sources)
    add_executable(${target} ${sources})
    grip3d_configure_target(${target})
    set_target_properties(${target} PROPERTIES
        OUTPUT_NAME ${folder} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${folder})
    target_link_libraries(${target} PRIVATE Grip3D::Widget)
endfunction()

grip3d_add_example(minimal Main.cpp)
grip3d_add_example(four-views Main.cpp)
grip3d_add_example(own-renderer BallRenderer.cpp Balls.cpp Main.cpp Tape.cpp)
grip3d_add_example(swarm Main.cpp)
grip3d_add_example(tablet Furniture.cpp Main.cpp Planner.cpp Room.cpp)

if(GRIP3D_BUILD_IMPORT)
    add_subdirectory(editor)
endif()

find_package(OpenCASCADE QUIET CONFIG COMPONENTS FoundationClasses ModelingData ModelingAlgorithms Visualization)
if(TARGET TKOpenGl)
    add_subdirectory(occt-viewer)
else()
    message(STATUS "The example occt-viewer is skipped: Open CASCADE is not installed")
endif()
