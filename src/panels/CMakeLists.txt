grip3d_add_layer(grip3d_widget
    HEADERS Actions.h Icons.h Outliner.h SceneModel.h TransformPanel.h
    SOURCES ActionLabels.cpp Actions.cpp IconFiles.cpp Icons.cpp Outline.cpp Outliner.cpp SceneModel.cpp
            SelectionLink.cpp TransformPanel.cpp TransformValues.cpp ValueField.cpp)
target_sources(grip3d_widget PRIVATE icons/grip3d_icons.qrc)
set_target_properties(grip3d_widget PROPERTIES AUTORCC ON)
