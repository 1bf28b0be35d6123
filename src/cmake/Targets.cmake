# Gives one of our own targets the language level and warnings. Nothing here reaches a host.
function(grip3d_configure_target target)
    set_target_properties(${target} PROPERTIES
        CXX_STANDARD 23 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF
        COMPILE_WARNING_AS_ERROR ${GRIP3D_WARNINGS_AS_ERRORS}
        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON POSITION_INDEPENDENT_CODE ON)
    target_compile_definitions(${target} PRIVATE QT_NO_KEYWORDS)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
            -Woverloaded-virtual -Wold-style-cast)
    endif()
    if(CMAKE_CURRENT_SOURCE_DIR STREQUAL "${Grip3D_SOURCE_DIR}/src")
        grip3d_keep_eigen_private(${target})
    endif()
endfunction()

# Lets a host of a static library use another instruction set. The tools for it exist for ELF, without link-time
# optimisation.
function(grip3d_keep_eigen_private target)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "STATIC_LIBRARY" AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_NM AND CMAKE_OBJCOPY)
        set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
        add_custom_command(TARGET ${target} POST_BUILD VERBATIM
            COMMAND ${CMAKE_COMMAND} -DARCHIVE=$<TARGET_FILE:${target}> -DNM=${CMAKE_NM} -DOBJCOPY=${CMAKE_OBJCOPY}
                    -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/PrivateEigen.cmake)
    endif()
endfunction()

# Adds the calling folder to a library: its SOURCES, and the HEADERS of include/grip3d that it implements.
function(grip3d_add_layer target)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "HEADERS;SOURCES")
    list(TRANSFORM layer_HEADERS PREPEND ${Grip3D_SOURCE_DIR}/include/grip3d/)
    target_sources(${target} PRIVATE ${layer_HEADERS} ${layer_SOURCES})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    set_source_files_properties(${layer_SOURCES} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${folder})
endfunction()
