#pragma once

#include "interaction/input/Router.h"

#include <QtGui/qevent.h>

namespace grip3d {

/// Turns the events of a mouse, a pen, fingers and trackpad gestures into input values. A function returns nothing for
/// an event that repeats another, or that a view ignores.
class PointerTranslator {
public:
    /// `event` is a mouse or tablet event.
    std::optional<PointerInput> pointer(const QSinglePointEvent& event, InputTime time);
    static std::optional<TouchInput> touch(const QTouchEvent& event, InputTime time);
    std::optional<TrackpadInput> trackpad(const QNativeGestureEvent& event);

    /// Whether `event` belongs to a pen stroke that began while a menu was open. Qt closes the menu only if nobody
    /// uses the stroke.
    bool closesMenu(const QSinglePointEvent& event);
    /// Call it when the release of the pen or of a modifier may never come.
    void forgetWhatIsHeld();

    /// Where the view's top left corner is on screen.
    std::optional<QPointF> globalOrigin;
    /// Known from key events, since on Wayland those of a pen have no modifiers in Qt 6.4.
    Qt::KeyboardModifiers heldModifiers;

private:
    std::optional<PointerInput> mouse(const QMouseEvent& event, InputTime time);
    PointerInput pen(const QSinglePointEvent& event, InputTime time);

    Qt::MouseButtons m_penButtons;
    std::optional<QPoint> m_lastTabletEventAt;  // on screen
    bool m_penClosesMenu = false;
    double m_pinchScale = 1;
};

}  // namespace grip3d
