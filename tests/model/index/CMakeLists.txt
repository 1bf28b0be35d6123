# Tests both implementations of TriangleIndex in one build. The library holds only one of them, so each gets a small
# program with the few sources that it needs.
set(src ${PROJECT_SOURCE_DIR}/src)

add_library(grip3d_index_test_common OBJECT TriangleIndexTest.cpp ${src}/base/Background.cpp
    ${src}/geometry/Bvh.cpp ${src}/geometry/Math.cpp
    ${src}/model/Shading.cpp ${src}/model/Surface.cpp ${src}/model/TriangleRuns.cpp)
grip3d_configure_target(grip3d_index_test_common)
target_include_directories(grip3d_index_test_common PUBLIC ${PROJECT_SOURCE_DIR}/include ${src} ../..)
target_compile_definitions(grip3d_index_test_common PUBLIC GRIP3D_STATIC)
target_link_libraries(grip3d_index_test_common
    PUBLIC Qt6::Gui Eigen3::Eigen meshoptimizer::meshoptimizer GTest::gtest_main)
# Unoptimised, the brute force search takes minutes.
if(NOT MSVC)
    target_compile_options(grip3d_index_test_common PRIVATE -O2)
endif()

function(grip3d_add_index_test name)
    add_executable(grip3d_${name}_index_tests ${ARGN})
    grip3d_configure_target(grip3d_${name}_index_tests)
    target_link_libraries(grip3d_${name}_index_tests PRIVATE grip3d_index_test_common)
    add_test(NAME index-${name} COMMAND grip3d_${name}_index_tests)
endfunction()

grip3d_add_index_test(bvh IndexOutOfMemoryTest.cpp ../../support/Allocations.cpp
    ${src}/model/TriangleIndexBvh.cpp)
if(GRIP3D_USE_EMBREE)
    grip3d_add_index_test(embree ${src}/model/TriangleIndexEmbree.cpp)
    target_link_libraries(grip3d_embree_index_tests PRIVATE embree)
    target_compile_definitions(grip3d_embree_index_tests PRIVATE GRIP3D_EMBREE_VERSION=${embree_VERSION_MAJOR})
endif()
