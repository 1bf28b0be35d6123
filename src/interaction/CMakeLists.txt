grip3d_add_layer(grip3d_core
    HEADERS Bindings.h HostTool.h Input.h OverlayPainter.h TypedValue.h
    SOURCES handles/BoxHandles.cpp handles/Gizmo.cpp handles/HandleDrag.cpp handles/MoveHandles.cpp
            handles/RotateHandles.cpp handles/ScaleHandles.cpp handles/ValueCulling.cpp handles/ValueDrag.cpp
            handles/ValueHandles.cpp handles/ValueShapes.cpp input/Bindings.cpp input/Fields.cpp input/HostTool.cpp
            input/KeyCommands.cpp input/KeyMeaning.cpp input/Presses.cpp input/Router.cpp input/RouterFeedback.cpp
            input/RouterModes.cpp input/RouterScrolling.cpp input/RouterTouch.cpp navigation/CameraDrag.cpp
            navigation/Fly.cpp navigation/NavigationDrag.cpp navigation/ViewCube.cpp tools/Direct.cpp
            tools/EditFeedback.cpp tools/Elements.cpp tools/GripEdit.cpp tools/Guides.cpp tools/JointDrag.cpp
            tools/ModalEdit.cpp tools/MoveTracker.cpp tools/ObjectLabels.cpp tools/OverlayPainter.cpp
            tools/PointPicker.cpp tools/RotateTrackers.cpp tools/ScaleTrackers.cpp tools/Selecting.cpp
            tools/ShapePickers.cpp tools/Solvers.cpp touch/Keypad.cpp touch/TouchBar.cpp touch/TouchButtons.cpp
            touch/TouchGesture.cpp values/EditableValue.cpp values/FieldEditor.cpp values/LastValue.cpp
            values/Readout.cpp values/TypedEntry.cpp values/TypedValue.cpp)
