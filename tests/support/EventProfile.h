#pragma once

#include "support/Hand.h"

#include <ostream>

namespace grip3d::test {

/// The events of one of Qt's platform plugins, as read in the source of Qt 6.4 and of a copy of Qt 6.11's.
struct EventProfile {
    /// Scrolling with two fingers, by `pixels` in which the content follows them.
    QList<Scroll> (*swipe)(QPoint pixels);
    /// One notch forward.
    Scroll notch;
    /// What the pen's first barrel button adds to the tip.
    Qt::MouseButtons tipWithBarrel;
    /// The native codes of the keys that a US keyboard calls G, X and 7.
    KeyStroke g, x, seven;
    const char* name;

    friend void PrintTo(const EventProfile& profile, std::ostream* out) { *out << profile.name; }  // NOLINT
};

extern const EventProfile x11Events, waylandEvents, windowsEvents, macEvents;

/// While it lives, QGuiApplication::platformName() is that of `profile`.
class AsPlatform {
public:
    explicit AsPlatform(const EventProfile& profile);
    ~AsPlatform();
    Q_DISABLE_COPY_MOVE(AsPlatform)

private:
    QString m_realName;
};

}  // namespace grip3d::test
