grip3d_add_layer(grip3d_widget
    HEADERS Bindings.h HostTool.h Input.h TypedValue.h
    SOURCES Bindings.cpp BoxHandles.cpp CameraMoves.cpp Direct.cpp Fly.cpp Gizmo.cpp GripEdit.cpp Guides.cpp
            HandleDrag.cpp HostTool.cpp KeyCommands.cpp ModalEdit.cpp MoveHandles.cpp MoveTracker.cpp
            NavigationDrag.cpp PointPicker.cpp Presses.cpp Readout.cpp RotateHandles.cpp Router.cpp
            RouterFeedback.cpp ScaleHandles.cpp ScaleTrackers.cpp Selecting.cpp Solvers.cpp TouchGesture.cpp
            TurnTrackers.cpp TypedEntry.cpp TypedValue.cpp ViewCube.cpp)
