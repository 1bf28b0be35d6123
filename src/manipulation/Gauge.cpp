#include "manipulation/Gauge.h"

#include <grip3d/Manipulator.h>

namespace grip3d {

Gauge::Gauge(const HandleTracker& tracker, const AffineMatrix& toWorld, QString title, QStringList names)
    : m_tracker(tracker),
      m_title(std::move(title)),
      m_names(std::move(names)),
      m_first(toWorld.linear() * tracker.first),
      m_second(toWorld.linear() * tracker.second),
      m_origin(toWorld * tracker.origin),
      m_held(toWorld * tracker.pointAt(tracker.coordinates)),
      m_exact({}, tracker.coordinates) {
    if (tracker.count() == 3) {
        m_steps = toWorld.linear();
        m_frame = frameAlong(m_steps.col(0), m_steps.col(1));
    } else if (tracker.kind == HandleTracker::Kind::Circle) {
        m_frame = frameAlong(m_first.cross(m_second), m_first);
    } else {
        m_frame = frameAlong(m_first, m_second);
        m_steps << m_first, tracker.count() == 2 ? m_second : axisOf(m_frame, 1), axisOf(m_frame, 2);
    }
}

Channel Gauge::channel() const {
    return m_tracker.kind == HandleTracker::Kind::Circle  ? RotateChannel
           : m_tracker.kind == HandleTracker::Kind::Scale ? ScaleChannel
                                                          : MoveChannel;
}

Vec3 Gauge::valuesAt(const Motion& motion) const {
    if (isSame(motion, m_exact.first))
        return m_exact.second;
    Vec3 values = m_tracker.coordinates;
    if (channel() == RotateChannel)
        values.x() += degrees(motion.rotation.angle()) * motion.rotation.axis().dot(axisOf(m_frame, 0));
    else if (channel() == ScaleChannel)
        values.x() *= motion.scale.x();
    else
        values += partAlong(m_steps.inverse() * motion.translation, Quat::Identity(), firstAxes(m_tracker.count()));
    return values;
}

Motion Gauge::motionTo(const Vec3& values) {
    const Vec3& start = m_tracker.coordinates;
    Motion motion;
    if (channel() == RotateChannel)
        motion.rotation = {radians(values.x() - start.x()), axisOf(m_frame, 0)};
    else if (channel() == ScaleChannel)
        motion.scale.x() = values.x() / start.x();
    else
        motion.translation = m_steps * (values - start);
    m_exact = {motion, values};
    return motion;
}

Motion Gauge::limited(const Motion& motion) {
    const Vec3 wanted = valuesAt(motion);
    Vec3 allowed = wanted;
    for (int i = 0; i < m_tracker.count() && !m_tracker.range.isEmpty(); ++i)
        allowed[i] = std::clamp(wanted[i], m_tracker.range.min()[i], m_tracker.range.max()[i]);
    return allowed == wanted ? motion : motionTo(allowed);
}

std::shared_ptr<Gauge> gaugeOf(const PlacedJoint& joint, const Vec3& origin) {
    const double value = joint.value();
    const HandleTracker tracker =
        joint.isHinge() ? HandleTracker::circle(origin, joint.axis(), joint.axis().unitOrthogonal(), value)
                        : HandleTracker::line(origin - joint.axis() * value, joint.axis(), value);
    return std::make_shared<Gauge>(tracker.within(joint.limited(-infinity), joint.limited(infinity)),
                                   AffineMatrix::Identity(),
                                   joint.isHinge() ? Manipulator::tr("Hinge") : Manipulator::tr("Slider"));
}

}  // namespace grip3d
