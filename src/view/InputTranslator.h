#pragma once

#include "interaction/input/Router.h"

#include <QtGui/qevent.h>

namespace grip3d {

/// Turns Qt's events into input values. A function returns nothing for an event that repeats another, or that a view
/// ignores.
class InputTranslator {
public:
    std::optional<PointerInput> pointer(const QMouseEvent& event, InputTime time) const;
    std::optional<PointerInput> pointer(const QTabletEvent& event, InputTime time);
    static std::optional<WheelInput> wheel(const QWheelEvent& event, InputTime time);
    static std::optional<TouchInput> touch(const QTouchEvent& event, InputTime time);
    std::optional<TrackpadInput> trackpad(const QNativeGestureEvent& event) const;
    static KeyInput key(const QKeyEvent& event, InputTime time);

    /// Sets where the view's top left corner is on screen.
    void setGlobalOrigin(QPointF origin) { m_globalOrigin = origin; }
    /// Call it when the pen's release may never come.
    void forgetPen() { m_penButtons = {}; }

private:
    Qt::MouseButtons m_penButtons;
    std::optional<QPointF> m_globalOrigin;
};

}  // namespace grip3d
