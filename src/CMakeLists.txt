function(grip3d_add_library target name)
    add_library(${target})
    add_library(Grip3D::${name} ALIAS ${target})
    grip3d_configure_target(${target})
    set_target_properties(${target} PROPERTIES
        EXPORT_NAME ${name} OUTPUT_NAME Grip3D${name} UNITY_BUILD_MODE GROUP
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    target_compile_features(${target} PUBLIC cxx_std_17)
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
        PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_precompile_headers(${target} PRIVATE <Eigen/Geometry> <QColor> <QObject> <QRectF> <QVariant>)
    if(NOT BUILD_SHARED_LIBS)
        target_compile_definitions(${target} PUBLIC GRIP3D_STATIC)
    endif()
endfunction()

grip3d_add_library(grip3d_core Core)
set_target_properties(grip3d_core PROPERTIES AUTOMOC ON)
target_link_libraries(grip3d_core PUBLIC Qt6::Gui Eigen3::Eigen PRIVATE meshoptimizer::meshoptimizer)
if(GRIP3D_USE_EMBREE)
    target_link_libraries(grip3d_core PRIVATE embree)
endif()
foreach(layer base geometry overlay camera model scene hostvalues commands manipulation interaction view)
    add_subdirectory(${layer})
endforeach()

grip3d_add_library(grip3d_widget Widget)
set_target_properties(grip3d_widget PROPERTIES AUTOMOC ON)
target_link_libraries(grip3d_widget PUBLIC Grip3D::Core Qt6::Widgets Qt6::OpenGL Qt6::OpenGLWidgets PRIVATE Qt6::Svg)
foreach(layer render widget panels)
    add_subdirectory(${layer})
endforeach()

if(GRIP3D_BUILD_IMPORT)
    grip3d_add_library(grip3d_import Import)
    target_link_libraries(grip3d_import PUBLIC Grip3D::Core
        PRIVATE Qt6::Concurrent meshoptimizer::meshoptimizer draco::draco LibZip::LibZip ${CMAKE_DL_LIBS}
                $<BUILD_LOCAL_INTERFACE:FastFloat::fast_float>)
    add_subdirectory(files)
endif()
if(GRIP3D_BUILD_CONVERTER)
    add_subdirectory(convert)
endif()
