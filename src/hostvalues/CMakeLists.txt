grip3d_add_layer(grip3d_core
    HEADERS AngleHandle.h FrameHandle.h HandlePart.h HandleTracker.h LengthHandle.h NumberHandle.h PlaneHandle.h
            PointHandle.h PositionedHandle.h ValueHandle.h
    SOURCES BoundProperty.cpp FrameHandle.cpp HandleTracker.cpp NumberHandles.cpp PlaneHandle.cpp PointHandle.cpp
            PositionedHandle.cpp ValueHandle.cpp ValueHandleData.cpp)
