grip3d_add_layer(grip3d_core
    HEADERS Edit.h Manipulator.h ManipulatorSettings.h Snap.h
    SOURCES ChainTarget.cpp Commands.cpp EditCommand.cpp EditEngine.cpp EditSelection.cpp EditSignals.cpp Enlisted.cpp
            Extent.cpp Gauge.cpp JointChain.cpp Limiter.cpp Manipulator.cpp ObjectsTarget.cpp PositionLimits.cpp SnapSearch.cpp
            Snapper.cpp ValueTarget.cpp WholeEdits.cpp contact/Collider.cpp contact/Journey.cpp mates/EngineMates.cpp
            mates/HeldMates.cpp mates/Mate.cpp mates/MateCommands.cpp mates/MateSearch.cpp)
