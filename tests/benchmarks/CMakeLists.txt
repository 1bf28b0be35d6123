find_package(benchmark REQUIRED)

add_executable(grip3d_benchmarks main.cpp AwkwardShapes.cpp Contact.cpp Crowd.cpp Editing.cpp Frames.cpp
    HostFrames.cpp Looks.cpp Queries.cpp Values.cpp)
grip3d_configure_target(grip3d_benchmarks)
target_link_libraries(grip3d_benchmarks PRIVATE grip3d_test_support benchmark::benchmark)

add_subdirectory(peers)
