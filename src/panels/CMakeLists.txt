grip3d_add_layer(grip3d_widget
    HEADERS Actions.h Icons.h Outliner.h SceneEditor.h SceneModel.h TransformPanel.h
    SOURCES ActionLabels.cpp Actions.cpp Ancestry.cpp IconShapes.cpp Icons.cpp Outline.cpp Outliner.cpp SceneEditor.cpp
            SceneModel.cpp SceneRecording.cpp SelectionLink.cpp TransformPanel.cpp TransformValues.cpp ValueField.cpp)
