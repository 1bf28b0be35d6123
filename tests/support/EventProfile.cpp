#include "support/EventProfile.h"

#include <private/qguiapplication_p.h>

namespace grip3d::test {
namespace {

using DeviceType = QInputDevice::DeviceType;
constexpr Qt::MouseEventSource plain = Qt::MouseEventNotSynthesized, bySystem = Qt::MouseEventSynthesizedBySystem;
constexpr QPoint forward(0, 120);

// A swipe comes in ten steps.
QList<Scroll> withPhases(QPoint pixels, int anglePerPixel) {
    const Scroll step{pixels / 10, pixels / 10 * anglePerPixel, Qt::ScrollUpdate, bySystem, DeviceType::TouchPad};
    return QList<Scroll>{{{}, {}, Qt::ScrollBegin, plain, DeviceType::TouchPad}} + QList<Scroll>(10, step) +
           QList<Scroll>{{{}, {}, Qt::ScrollEnd, plain, DeviceType::TouchPad}};
}

KeyStroke scanned(quint32 scanCode, quint32 virtualKey = 0) {
    return {.key = 0, .scanCode = scanCode, .virtualKey = virtualKey};
}

}  // namespace

// libinput's X driver makes a notch of 15 pixels, and Qt passes the driver's units as pixels.
const EventProfile x11Events{
    [](QPoint pixels) {
        return QList<Scroll>(10, {pixels / 10 * 8, pixels / 10 * 8, Qt::NoScrollPhase, plain, DeviceType::TouchPad});
    },
    {forward, forward},
    leftButton | rightButton,
    scanned(42),
    scanned(53),
    scanned(16),
    "xcb"};

// A seat with gestures has one device, a touchpad, to which the wheel belongs too.
const EventProfile waylandEvents{[](QPoint pixels) { return withPhases(pixels, 12); },
                                 {{}, forward, Qt::NoScrollPhase, plain, DeviceType::TouchPad},
                                 leftButton | middleButton,
                                 scanned(42),
                                 scanned(53),
                                 scanned(16),
                                 "wayland"};

// A touchpad is a wheel with fine steps, one axis at a time.
const EventProfile windowsEvents{[](QPoint pixels) {
                                     return QList<Scroll>(10, {{}, {pixels.x() / 5, 0}}) +
                                            QList<Scroll>(10, {{}, {0, pixels.y() / 5}});
                                 },
                                 {{}, forward},
                                 rightButton,
                                 scanned(34, 'G'),
                                 scanned(45, 'X'),
                                 scanned(8, '7'),
                                 "windows"};

// A wheel has pixels too, which macOS accelerates.
const EventProfile macEvents{[](QPoint pixels) { return withPhases(pixels, 2); },
                             {{0, 2}, forward},
                             leftButton | rightButton,
                             scanned(0, 5),
                             scanned(0, 7),
                             scanned(0, 26),
                             "cocoa"};

AsPlatform::AsPlatform(const EventProfile& profile)
    : m_realName(std::exchange(*QGuiApplicationPrivate::platform_name, QString::fromLatin1(profile.name))) {}

AsPlatform::~AsPlatform() {
    *QGuiApplicationPrivate::platform_name = m_realName;
}

}  // namespace grip3d::test
