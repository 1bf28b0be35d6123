grip3d_add_layer(grip3d_widget
    HEADERS Edit.h Manipulator.h ManipulatorSettings.h Snap.h
    SOURCES Commands.cpp EditEngine.cpp EditSignals.cpp Limiter.cpp Manipulator.cpp Snapper.cpp SnapSearch.cpp
            Stance.cpp)
