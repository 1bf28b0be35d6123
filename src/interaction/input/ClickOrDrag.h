#pragma once

#include "geometry/Math.h"

#include <grip3d/Input.h>

namespace grip3d {

/// How far from a handle a press may land, in logical pixels.
constexpr double pickTolerance(Device device) {
    return device == Device::Finger ? 22 : device == Device::Pen ? 9 : 7;
}

/// The fraction of the pointer's motion that an edit follows in precision mode.
constexpr double preciseGain = 0.1;

/// Decides whether a press is a click or a drag. It is a drag from the first time that the pointer leaves the
/// device's drag threshold, even if it comes back.
class ClickOrDrag {
public:
    ClickOrDrag(QPointF start, Device device)
        : m_start(start),
          m_threshold(device == Device::Finger ? 10
                      : device == Device::Pen  ? 7
                                               : 3.5) {}

    /// Returns isDrag().
    bool follow(QPointF position) { return m_isDrag = m_isDrag || length(position - m_start) > m_threshold; }
    void makeDrag() { m_isDrag = true; }
    bool isDrag() const { return m_isDrag; }
    QPointF start() const { return m_start; }

private:
    QPointF m_start;
    double m_threshold;
    bool m_isDrag = false;
};

}  // namespace grip3d
