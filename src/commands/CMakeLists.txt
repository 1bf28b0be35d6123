grip3d_add_layer(grip3d_core HEADERS SceneEditor.h SOURCES Ancestry.cpp SceneEditor.cpp SceneRecording.cpp)
