#pragma once

#include <grip3d/Global.h>

#include <Qt>
#include <string_view>

namespace grip3d {

/// All that differs in the input from Qt's platform plugins. The defaults are for a plugin that is not listed.
struct Platform {
    GRIP3D_PRIVATE_EXPORT static const Platform& current();

    /// How a touchpad's scrolling is told from a wheel's.
    enum class Touchpad {
        Marked,      // by its phase or source; its pixels are right
        OwnDevice,   // by its fine steps and its device
        LikeAWheel,  // by its fine steps alone; a pinch is the same with Ctrl
    };
    /// The native codes of the keys, by their place on the keyboard.
    struct KeyCodes {
        enum class Source { ScanCode, VirtualKey };
        Source source = Source::ScanCode;
        quint32 first = 0;
        /// What a US keyboard has at each code from `first` on. A space stands for neither a letter nor a digit.
        std::string_view keys = {};
    };

    Touchpad touchpad = Touchpad::Marked;
    /// The QWheelEvent::angleDelta() for each pixel that fingers travel on a touchpad that is not Marked.
    int anglePerPixel = 0;
    /// Whether the values of a pinch add up to its scale, rather than each being a change of the last scale.
    bool pinchStepsAddUp = false;
    /// Whether touches from a QInputDevice::DeviceType::TouchPad are those of a screen.
    bool callsScreensTouchpads = false;
    /// Whether QEventPoint::ellipseDiameters() is the size of the contact.
    bool measuresContacts = true;
    Qt::MouseButton penBarrel = Qt::RightButton;
    /// The key that turns a click into a right click, and then still counts as held.
    Qt::KeyboardModifier rightClickKey = Qt::NoModifier;
    /// Whether windows know their place on the screen, and may grab the mouse.
    bool hasGlobalPointer = true;
    /// Whether an arrow key with Qt::KeypadModifier is a digit of the keypad.
    bool hasNumLock = true;
    Qt::Key deleteKey = Qt::Key_Delete;
    KeyCodes keyCodes = {};
};

}  // namespace grip3d
