grip3d_add_layer(grip3d_core
    HEADERS Camera.h CameraController.h CameraLimits.h
    SOURCES Camera.cpp CameraController.cpp CameraMatrices.cpp CameraRig.cpp CameraState.cpp Pose.cpp)
