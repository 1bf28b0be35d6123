#include "scene/SpinClock.h"

namespace grip3d {

SpinClock::SpinClock(std::function<void()> ticked) : m_ticked(std::move(ticked)) {
    m_timer.setInterval(16);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] {
        m_time = m_timeAtStart + double(m_sinceStart.nsecsElapsed()) * 1e-9;
        m_ticked();
        startOrStop();
    });
}

void SpinClock::setTime(double seconds) {
    m_driver = Driver::Host;
    startOrStop();
    if (std::exchange(m_time, seconds) != seconds)
        m_ticked();
}

void SpinClock::resume() {
    m_driver = Driver::Itself;
    startOrStop();
}

void SpinClock::count(const ObjectRecord& object, int step) {
    const std::optional<Spin>& spin = object.extra().spin;
    if (!spin || spin->radiansPerSecond == 0)
        return;
    m_spinning += step;
    // Stopping is left to the next tick: every change to an object removes and adds it.
    if (step > 0)
        startOrStop();
}

void SpinClock::startOrStop() {
    if (m_spinning == 0 || m_driver == Driver::Host) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_timeAtStart = m_time;
        m_sinceStart.start();
        m_timer.start();
    }
}

}  // namespace grip3d
