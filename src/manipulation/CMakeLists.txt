grip3d_add_layer(grip3d_core
    HEADERS Edit.h Manipulator.h ManipulatorSettings.h Snap.h
    SOURCES Commands.cpp EditEngine.cpp EditSelection.cpp EditSignals.cpp Limiter.cpp Manipulator.cpp ObjectsTarget.cpp
            SnapSearch.cpp Snapper.cpp)
