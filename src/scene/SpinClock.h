#pragma once

#include "scene/ObjectTable.h"

#include <QElapsedTimer>
#include <QTimer>
#include <functional>

namespace grip3d {

/// The world axis of a spin. `parent` is the linear part of the parent's world matrix. An object spins rigidly about
/// it, so that a stretched parent does not deform it.
inline Vec3 spinAxis(const Spin& spin, const Transform& transform, const Mat3& parent) {
    return axisWithin(orthogonalPart(parent).transpose(), transform.rotation * spin.axis);
}

/// The clock of spinning objects. It advances in ticks, so that a pick sees the same angles as the picture does.
class SpinClock {
public:
    explicit SpinClock(std::function<void()> ticked);

    double time() const { return m_time; }
    bool isRunning() const { return m_timer.isActive(); }
    void setTime(double seconds);
    void resume();
    /// These count the spinning objects, since the clock runs only while there is one.
    void add(const ObjectRecord& object) { count(object, 1); }
    void remove(const ObjectRecord& object) { count(object, -1); }

private:
    enum class Driver { Itself, Host };
    void count(const ObjectRecord& object, int step);
    void startOrStop();

    std::function<void()> m_ticked;
    QTimer m_timer;
    QElapsedTimer m_sinceStart;
    double m_timeAtStart = 0;
    double m_time = 0;
    qsizetype m_spinning = 0;
    Driver m_driver = Driver::Itself;
};

}  // namespace grip3d
