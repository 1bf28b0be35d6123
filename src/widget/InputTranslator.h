#pragma once

#include "interaction/input/Router.h"

#include <QtGui/qevent.h>
#include <QWidget>

namespace grip3d {

/// Turns Qt's events into input values. Nothing means that the event is an echo of another, or is not for us.
class InputTranslator {
public:
    std::optional<PointerInput> pointer(const QMouseEvent& event, InputTime time) const;
    std::optional<PointerInput> pointer(const QTabletEvent& event, InputTime time);
    static std::optional<WheelInput> wheel(const QWheelEvent& event, InputTime time);
    static std::optional<TouchInput> touch(const QTouchEvent& event, InputTime time);
    static std::optional<TrackpadInput> trackpad(const QNativeGestureEvent& event, const QWidget& widget);
    static KeyInput key(const QKeyEvent& event, InputTime time);

    /// The pen's release may never come.
    void forgetPen() { m_penButtons = {}; }

private:
    Qt::MouseButtons m_penButtons;
};

}  // namespace grip3d
