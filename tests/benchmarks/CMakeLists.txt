find_package(benchmark REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

add_executable(grip3d_benchmarks main.cpp Contact.cpp Crowd.cpp Editing.cpp Frames.cpp Looks.cpp Queries.cpp
    Values.cpp ../support/Slip.cpp ../support/Stage.cpp ../support/ValueSlip.cpp)
grip3d_configure_target(grip3d_benchmarks)
target_include_directories(grip3d_benchmarks PRIVATE ..)
target_link_libraries(grip3d_benchmarks PRIVATE Grip3D::Widget Qt6::Test benchmark::benchmark)

add_subdirectory(peers)
