# The side-by-side benchmark: one executable per contender, and `compare`, which runs those that lie beside it.
find_package(assimp QUIET)
find_package(OpenGL QUIET COMPONENTS OpenGL GLX)
find_package(X11 QUIET)
if(NOT assimp_FOUND OR NOT OpenGL_GLX_FOUND OR NOT X11_FOUND)
    message(STATUS "Side-by-side benchmark skipped: it needs Assimp, GLX and X11")
    return()
endif()
find_file(GRIP3D_BENCHMARK_ASSEMBLY 2CylinderEngine.glb
    PATHS ${CMAKE_SYSTEM_PREFIX_PATH} PATH_SUFFIXES share/assimp/models/glTF2/2CylinderEngine-glTF-Binary
    DOC "The model that the benchmark's assembly scene repeats")

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(grip3d_peer_harness STATIC
    harness/Assembly.cpp harness/ContenderMain.cpp harness/Driver.cpp harness/Image.cpp harness/Options.cpp
    harness/Results.cpp harness/SceneData.cpp harness/Scenes.cpp harness/Screen.cpp)
grip3d_configure_target(grip3d_peer_harness)
# `compare` has a main() of its own, so this one must stay an object that the linker can leave out.
set_source_files_properties(harness/ContenderMain.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Xlib defines None and other common words as macros.
set_source_files_properties(harness/Screen.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(grip3d_peer_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(grip3d_peer_harness PUBLIC Eigen3::Eigen PRIVATE assimp::assimp X11::X11)
if(GRIP3D_BENCHMARK_ASSEMBLY)
    target_compile_definitions(grip3d_peer_harness PRIVATE GRIP3D_BENCHMARK_ASSEMBLY="${GRIP3D_BENCHMARK_ASSEMBLY}")
else()
    message(STATUS "Benchmark scene Assembly skipped: assimp-testmodels is not installed")
endif()

add_library(grip3d_peer_window STATIC GlWindow.cpp)
grip3d_configure_target(grip3d_peer_window)
target_link_libraries(grip3d_peer_window PUBLIC grip3d_peer_harness OpenGL::OpenGL PRIVATE OpenGL::GLX X11::X11)

# Building this target builds every contender too.
add_executable(grip3d_compare compare/Checks.cpp compare/Main.cpp compare/Runs.cpp compare/Tables.cpp)
grip3d_configure_target(grip3d_compare)
set_target_properties(grip3d_compare PROPERTIES OUTPUT_NAME compare)
target_link_libraries(grip3d_compare PRIVATE grip3d_peer_harness Qt6::Core)

# Every library gets the same triangles of the STEP file.
find_file(GRIP3D_BENCHMARK_STEP as1-oc-214.stp PATHS ${PROJECT_SOURCE_DIR}/../shared/models
    DOC "The STEP assembly that the benchmark repeats")
if(GRIP3D_BENCHMARK_STEP AND TARGET grip3d_convert)
    set(converted ${CMAKE_CURRENT_BINARY_DIR}/step.glb)
    add_custom_command(OUTPUT ${converted} COMMAND grip3d_convert ${GRIP3D_BENCHMARK_STEP} ${converted}
        DEPENDS ${GRIP3D_BENCHMARK_STEP})
    target_sources(grip3d_compare PRIVATE ${converted})
    target_compile_definitions(grip3d_peer_harness PRIVATE GRIP3D_BENCHMARK_STEP="${converted}")
else()
    message(STATUS "Benchmark scene STEP skipped: it needs grip3d-convert, and a file in GRIP3D_BENCHMARK_STEP")
endif()

function(grip3d_add_contender name)
    cmake_parse_arguments(PARSE_ARGV 1 contender "" "" "SOURCES;LIBRARIES;INCLUDES")
    set(target grip3d_contender_${name})
    add_executable(${target} ${contender_SOURCES})
    grip3d_configure_target(${target})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME contender-${name})
    target_include_directories(${target} SYSTEM PRIVATE ${contender_INCLUDES})
    target_link_libraries(${target} PRIVATE grip3d_peer_harness ${contender_LIBRARIES})
    add_dependencies(grip3d_compare ${target})
endfunction()

grip3d_add_contender(grip3d SOURCES Grip3DContender.cpp LIBRARIES Grip3D::Widget)

find_package(OpenSceneGraph QUIET COMPONENTS osgUtil osgViewer osgGA)
if(OPENSCENEGRAPH_FOUND)
    grip3d_add_contender(osg SOURCES OsgContender.cpp
        LIBRARIES grip3d_peer_window ${OPENSCENEGRAPH_LIBRARIES} INCLUDES ${OPENSCENEGRAPH_INCLUDE_DIRS})
else()
    message(STATUS "Benchmark peer OpenSceneGraph skipped: not installed")
endif()

# Coin's package asks for the policies of a CMake that is no longer supported.
set(CMAKE_POLICY_VERSION_MINIMUM 3.10)
find_package(Coin QUIET CONFIG)
unset(CMAKE_POLICY_VERSION_MINIMUM)
if(Coin_FOUND)
    grip3d_add_contender(coin SOURCES CoinContender.cpp LIBRARIES grip3d_peer_window Coin::Coin)
else()
    message(STATUS "Benchmark peer Coin3D skipped: not installed")
endif()

# VTK's package looks for its own dependencies with the C compiler.
enable_language(C)
find_package(VTK 9 QUIET COMPONENTS CommonCore CommonDataModel CommonMath RenderingCore RenderingOpenGL2
    FiltersCore IOGeometry IOPLY)
if(VTK_FOUND)
    set(vtk_drawing VTK::CommonCore VTK::CommonDataModel VTK::CommonMath VTK::RenderingCore VTK::RenderingOpenGL2)
    grip3d_add_contender(vtk SOURCES VtkContender.cpp VtkPicker.cpp LIBRARIES grip3d_peer_window ${vtk_drawing})
    vtk_module_autoinit(TARGETS grip3d_contender_vtk MODULES ${vtk_drawing})
    if(TARGET Grip3D::Import)
        add_executable(grip3d_compare_loading Loading.cpp)
        grip3d_configure_target(grip3d_compare_loading)
        set_target_properties(grip3d_compare_loading PROPERTIES OUTPUT_NAME compare-loading)
        target_link_libraries(grip3d_compare_loading PRIVATE
            Grip3D::Import assimp::assimp VTK::FiltersCore VTK::IOGeometry VTK::IOPLY)
    endif()
else()
    message(STATUS "Benchmark peer VTK skipped: not installed")
endif()

find_package(OpenCASCADE QUIET CONFIG
    COMPONENTS FoundationClasses ModelingData ModelingAlgorithms Visualization)
if(TARGET TKOpenGl)
    grip3d_add_contender(occt SOURCES OcctContender.cpp OcctObjects.cpp
        LIBRARIES grip3d_peer_window TKV3d TKOpenGl INCLUDES ${OpenCASCADE_INCLUDE_DIR})
else()
    message(STATUS "Benchmark peer OCCT skipped: not installed")
endif()

find_package(fcl QUIET CONFIG)
if(TARGET fcl)
    add_executable(grip3d_compare_contact FclContact.cpp)
    grip3d_configure_target(grip3d_compare_contact)
    set_target_properties(grip3d_compare_contact PROPERTIES OUTPUT_NAME compare-contact)
    target_include_directories(grip3d_compare_contact PRIVATE ../..)
    target_link_libraries(grip3d_compare_contact PRIVATE Grip3D::Widget fcl)
    # FCL 0.7 includes <ciso646>, which has a #warning in C++20.
    target_compile_options(grip3d_compare_contact PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-cpp>)
else()
    message(STATUS "Benchmark peer FCL skipped: not installed")
endif()
