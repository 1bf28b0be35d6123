# What `cmake --install` puts under the prefix. The result can be moved as a whole.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Grip3D)

# Lets a binary that is installed in `folder` find our libraries.
function(grip3d_point_to_libraries target folder)
    if(IS_ABSOLUTE ${folder})
        # It lies outside the prefix, so no path between the two holds.
        set(path ${CMAKE_INSTALL_FULL_LIBDIR})
    else()
        file(RELATIVE_PATH path ${CMAKE_INSTALL_PREFIX}/${folder} ${CMAKE_INSTALL_FULL_LIBDIR})
        if(APPLE)
            set(path @loader_path/${path})
        else()
            set(path $ORIGIN/${path})
        endif()
    endif()
    set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH ${path})
endfunction()

# Each library has its own export file, so that a host can load one without the other's dependencies.
function(grip3d_install_library target name)
    install(TARGETS ${target} EXPORT Grip3D${name}Targets)
    install(EXPORT Grip3D${name}Targets NAMESPACE Grip3D:: DESTINATION ${package_folder})
endfunction()

grip3d_install_library(grip3d_core Core)
grip3d_install_library(grip3d_widget Widget)
grip3d_point_to_libraries(grip3d_widget ${CMAKE_INSTALL_LIBDIR})
if(GRIP3D_BUILD_IMPORT)
    grip3d_install_library(grip3d_import Import)
    grip3d_point_to_libraries(grip3d_import ${CMAKE_INSTALL_LIBDIR})
    install(DIRECTORY include/grip3d TYPE INCLUDE)
    install(FILES ${CMAKE_CURRENT_LIST_DIR}/FindLibZip.cmake DESTINATION ${package_folder})
else()
    install(DIRECTORY include/grip3d TYPE INCLUDE REGEX "/(Import|Export)\\.h$" EXCLUDE)
endif()

if(GRIP3D_BUILD_CONVERTER)
    grip3d_point_to_libraries(grip3d_convert ${CMAKE_INSTALL_BINDIR})
    install(TARGETS grip3d_convert)
endif()

if(GRIP3D_BUILD_DESIGNER_PLUGIN)
    # With the prefix /usr, this default is where Debian's Designer looks.
    set(GRIP3D_DESIGNER_INSTALL_DIR ${CMAKE_INSTALL_LIBDIR}/qt6/plugins/designer CACHE STRING
        "Where the Designer plugin is installed: absolute, or relative to the prefix")
    grip3d_point_to_libraries(grip3d_designer_plugin ${GRIP3D_DESIGNER_INSTALL_DIR})
    install(TARGETS grip3d_designer_plugin LIBRARY DESTINATION ${GRIP3D_DESIGNER_INSTALL_DIR})
endif()

configure_package_config_file(${CMAKE_CURRENT_LIST_DIR}/Grip3DConfig.cmake.in Grip3DConfig.cmake
    INSTALL_DESTINATION ${package_folder} NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(Grip3DConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/Grip3DConfig.cmake ${PROJECT_BINARY_DIR}/Grip3DConfigVersion.cmake
    DESTINATION ${package_folder})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/grip3d RENAME copyright)
