# The validator is a program of the build machine, which a cross-compiled test cannot give its files to.
if(CMAKE_CROSSCOMPILING)
    return()
endif()

find_program(GRIP3D_GLSLANG glslangValidator)
if(NOT GRIP3D_GLSLANG)
    message(NOTICE "The shaders are not validated, since glslangValidator is missing")
    return()
endif()

# The library does not export its shaders.
add_executable(grip3d_shader_tests Glslang.cpp ShadersTest.cpp ${PROJECT_SOURCE_DIR}/src/render/Shaders.cpp)
grip3d_configure_target(grip3d_shader_tests)
target_include_directories(grip3d_shader_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(grip3d_shader_tests PRIVATE GRIP3D_GLSLANG="${GRIP3D_GLSLANG}")
target_link_libraries(grip3d_shader_tests PRIVATE Qt6::OpenGL GTest::gtest_main)
add_test(NAME shaders COMMAND grip3d_shader_tests)
