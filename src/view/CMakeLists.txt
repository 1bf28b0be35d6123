grip3d_add_layer(grip3d_core
    HEADERS ViewController.h
    SOURCES Cursors.cpp KeyTranslation.cpp PointerCapture.cpp PointerTranslator.cpp ViewController.cpp
            ViewControllerPrivate.cpp ViewEvents.cpp ViewSettings.cpp WheelTranslator.cpp)
