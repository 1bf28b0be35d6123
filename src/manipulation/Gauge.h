#pragma once

#include <grip3d/HandleTracker.h>
#include <grip3d/Motion.h>

#include "scene/Displacement.h"
#include "scene/PlacedJoint.h"

#include <QStringList>

namespace grip3d {

/// Converts between the motion of a drag and the absolute numbers that it changes, such as a radius or a joint's angle.
/// A drag with a gauge shows, steps and is typed in those numbers.
class Gauge {
public:
    /// `tracker` holds the numbers at the start.
    Gauge(const HandleTracker& tracker, const AffineMatrix& toWorld, QString title, QStringList names = {});

    const HandleTracker& tracker() const { return m_tracker; }
    const QString& title() const { return m_title; }
    const QStringList& names() const { return m_names; }
    Channel channel() const;
    /// The tracker's own vectors and its point at the start, in world space.
    const Vec3& first() const { return m_first; }
    const Vec3& second() const { return m_second; }
    const Vec3& origin() const { return m_origin; }
    const Vec3& held() const { return m_held; }
    /// X is along the line, the scale or the circle's axis. A plane is spanned by X and Y.
    const Quat& frame() const { return m_frame; }
    /// The point that moves, or the centre of a rotation or a scale.
    const Vec3& pivot() const { return channel() == MoveChannel ? m_held : m_origin; }

    Vec3 valuesAt(const Motion& motion) const;
    /// It remembers the result, for which valuesAt() then returns `values` without rounding.
    Motion motionTo(const Vec3& values);
    Motion limited(const Motion& motion);

private:
    HandleTracker m_tracker;
    QString m_title;
    QStringList m_names;
    Vec3 m_first, m_second, m_origin, m_held;
    Quat m_frame = Quat::Identity();
    Mat3 m_steps = Mat3::Identity();  // the translation for one unit of each value
    std::pair<Motion, Vec3> m_exact;
};

/// Returns the gauge of a joint whose object has its origin at `origin`.
std::shared_ptr<Gauge> gaugeOf(const PlacedJoint& joint, const Vec3& origin);

}  // namespace grip3d
