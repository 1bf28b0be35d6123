find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Gui Widgets OpenGL OpenGLWidgets Svg)
# Eigen and Embree each match only their own major version, so none is asked for.
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(embree QUIET)
find_package(meshoptimizer REQUIRED)
find_package(assimp QUIET)
