#pragma once

#include "interaction/input/Router.h"

class QWheelEvent;

namespace grip3d {

/// Tells a wheel, a touchpad's scrolling, its momentum and its pinch apart, all of which can come as a QWheelEvent.
class WheelTranslator {
public:
    using Input = std::variant<WheelInput, MomentumInput, TrackpadInput>;
    std::optional<Input> translate(const QWheelEvent& event, InputTime time);

private:
    /// How far the fingers have moved, if `event` is from a touchpad.
    std::optional<QPointF> fingerTravel(const QWheelEvent& event, InputTime time);

    std::optional<InputTime> m_lastFineStep;
};

}  // namespace grip3d
