#include "base/Platform.h"

#include <QGuiApplication>

namespace grip3d {
namespace {

constexpr std::string_view pcKeys = "1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
constexpr Platform::KeyCodes xkbKeys{.first = 10, .keys = pcKeys};

// libinput's X driver makes a notch of 15 pixels. Qt scales a contact's size to the screen's diagonal.
constexpr Platform x11Platform{.touchpad = Platform::Touchpad::OwnDevice,
                               .anglePerPixel = 8,
                               .pinchStepsAddUp = true,
                               .measuresContacts = false,
                               .keyCodes = xkbKeys};

constexpr Platform waylandPlatform{
    .pinchStepsAddUp = true, .penBarrel = Qt::MiddleButton, .hasGlobalPointer = false, .keyCodes = xkbKeys};

// A wheel with fine steps cannot be told from a touchpad, so both zoom at the same rate. A real touchpad sends no
// touches, and an external touch screen is called one.
constexpr Platform windowsPlatform{.touchpad = Platform::Touchpad::LikeAWheel,
                                   .anglePerPixel = 2,
                                   .callsScreensTouchpads = true,
                                   .keyCodes = {.first = 2, .keys = pcKeys}};

// Qt calls the Control key Meta.
constexpr Platform macPlatform{.rightClickKey = Qt::MetaModifier,
                               .hasNumLock = false,
                               .deleteKey = Qt::Key_Backspace,
                               .keyCodes = {.source = Platform::KeyCodes::Source::VirtualKey,
                                            .keys = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"}};

constexpr Platform otherPlatform;

}  // namespace

const Platform& Platform::current() {
    const QString name = QGuiApplication::platformName();
    return name == u"xcb"                ? x11Platform
           : name.startsWith(u"wayland") ? waylandPlatform
           : name == u"windows"          ? windowsPlatform
           : name == u"cocoa"            ? macPlatform
                                         : otherPlatform;
}

}  // namespace grip3d
