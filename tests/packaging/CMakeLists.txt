# A host's project, as unlike ours as it may be. `check` builds it outside the checkout.
cmake_minimum_required(VERSION 4.4)
project(Consumer LANGUAGES CXX)

set(CONSUMER_GIT_URL "" CACHE STRING "Where to fetch Grip3D from; empty to use an installed one")
set(CONSUMER_GIT_TAG "" CACHE STRING "The commit to fetch")
option(CONSUMER_COMPILES_HEADERS "Compile each public header on its own" OFF)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)

if(CONSUMER_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(Grip3D GIT_REPOSITORY ${CONSUMER_GIT_URL} GIT_TAG ${CONSUMER_GIT_TAG})
    FetchContent_MakeAvailable(Grip3D)
else()
    find_package(Grip3D 0.1 REQUIRED COMPONENTS Widget Import)
endif()
include(Leaks.cmake)

# Added only now, so that a fetched Grip3D is built for another instruction set than its host.
add_compile_options(-march=native -Wall -Wextra -Wpedantic -Werror)
add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_FROM_ASCII)
link_libraries(Grip3D::Widget Grip3D::Import)
set(CMAKE_UNITY_BUILD OFF)

add_executable(consumer Consumer.cpp)
target_compile_definitions(consumer PRIVATE CONSUMER_STANDARD=201703L)

if(CONSUMER_COMPILES_HEADERS)
    get_target_property(folder Grip3D::Widget INTERFACE_INCLUDE_DIRECTORIES)
    file(GLOB headers RELATIVE ${folder} ${folder}/grip3d/*.h)
    foreach(header IN LISTS headers)
        file(CONFIGURE OUTPUT ${header}.cpp CONTENT "#include <${header}>\n")
        list(APPEND sources ${PROJECT_BINARY_DIR}/${header}.cpp)
    endforeach()
    add_library(headers OBJECT ${sources})
endif()
