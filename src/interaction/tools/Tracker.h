#pragma once

#include <grip3d/Motion.h>

#include "geometry/Subspace.h"
#include "interaction/tools/Solvers.h"

#include <memory>

namespace grip3d {

class Gauge;

/// Returns `point`, or a substitute under the pointer if `point` is behind the eye.
inline Vec3 pointInFront(const Camera& camera, const Vec3& point, QPointF pointer) {
    return isInFront(camera, point) ? point : camera.unproject(pointer, camera.distance());
}

/// Converts pointer movement into a Motion. Its value is up to three additive numbers that start at zero. So all
/// trackers handle precision mode and a camera change in the same way: anchor again, and continue from the current
/// value.
class Tracker {
public:
    Tracker() = default;
    virtual ~Tracker() = default;
    Q_DISABLE_COPY_MOVE(Tracker)

    virtual void anchor(const Camera& camera, QPointF pointer, const Vec3& value) = 0;
    /// Returns the change of the value since anchor(), which must have been given the same camera.
    virtual Vec3 change(const Camera& camera, QPointF pointer, QPointF displacement) = 0;
    /// Likewise in precision mode, where `gain` is below 1.
    virtual Vec3 slowedChange(const Camera& camera, QPointF pointer, QPointF displacement, double gain) {
        return gain * change(camera, pointer, displacement);
    }
    virtual Motion motionOf(const Vec3& value) const = 0;
};

/// A tracker whose point cannot go everywhere, so that precision mode must slow the pointer and not the result.
class ScreenGoalTracker : public Tracker {
public:
    void anchor(const Camera& camera, QPointF pointer, const Vec3& value) final {
        m_anchorValue = value;
        const Vec3 point = pointInFront(camera, pointAt(value), pointer);
        m_goal = m_anchorGoal = screenPosition(camera, point);
    }
    Vec3 change(const Camera& camera, QPointF /*pointer*/, QPointF displacement) final {
        const double travel = length(m_anchorGoal + displacement - std::exchange(m_goal, m_anchorGoal + displacement));
        return valueFor(camera, m_goal, travel) - m_anchorValue;
    }
    Vec3 slowedChange(const Camera& camera, QPointF pointer, QPointF displacement, double gain) final {
        return change(camera, pointer, displacement * gain);
    }
    Motion motionOf(const Vec3& value) const override { return {value}; }

private:
    virtual Vec3 pointAt(const Vec3& value) const = 0;
    /// Returns the value that brings the point nearest to `goal`, which has moved by `travel` pixels since the last
    /// call. A value that is not finite keeps the last one.
    virtual Vec3 valueFor(const Camera& camera, QPointF goal, double travel) = 0;

    Vec3 m_anchorValue = Vec3::Zero();
    QPointF m_anchorGoal, m_goal;
};

/// Keeps `grabbed` under the pointer within `free`; if all directions are free, it moves parallel to the screen.
std::unique_ptr<Tracker> trackMove(const Vec3& grabbed, const Vec3& pivot, const Subspace& free);

/// Keeps the point where the press meets the ring's plane under the pointer. Near edge-on, the drag is linear.
std::unique_ptr<Tracker> trackRing(const Vec3& pivot, const Vec3& axis, double radiusInPixels);
/// Keeps the point at angle 0 of `ellipse` as near to the pointer as the range of `gauge` allows, even edge-on.
std::unique_ptr<Tracker> trackOnEllipse(const Ellipse& ellipse, const Gauge& gauge);
/// Rotates by the pointer's angle about the pivot on screen.
std::unique_ptr<Tracker> trackScreenRotation(const Vec3& pivot, const Vec3& axis);
std::unique_ptr<Tracker> trackTrackball(const Vec3& pivot, double radiusInPixels);

/// Scales `axes` uniformly, so that `grabbed` follows the pointer on its line from the pivot.
std::unique_ptr<Tracker> trackRadialScale(const Vec3& pivot, const Vec3& grabbed, Axes axes);
/// Scales two axes of `frame` independently, so that `grabbed` follows the pointer in their plane.
std::unique_ptr<Tracker> trackPlanarScale(const Vec3& pivot, const Vec3& grabbed, const Quat& frame, int normal);
/// Doubles the size for each step to the right or up, wherever the handle was grabbed.
std::unique_ptr<Tracker> trackUniformScale();
/// Scales `axes` by the ratio of the pointer's distances from the pivot on screen.
std::unique_ptr<Tracker> trackDistanceScale(const Vec3& pivot, Axes axes);

/// A drag never scales below this, so it cannot reach zero or mirror.
constexpr double smallestDraggedFactor = 1e-3;
/// A ring counts as edge-on within 10°.
inline bool isEdgeOn(const Vec3& axis, const Vec3& viewDirection) {
    return std::abs(axis.dot(viewDirection)) < std::sin(radians(10));
}
/// Returns 1 if a positive rotation about `axis` looks counter-clockwise, otherwise -1.
inline double screenSense(const Camera& camera, const Vec3& pivot, const Vec3& axis) {
    return axis.dot(isInFront(camera, pivot) ? viewDirectionTo(camera, pivot) : camera.forward()) > 1e-9 ? -1 : 1;
}
/// Returns the screen position of the pivot, or the centre of the viewport if the pivot is behind the eye.
inline QPointF pivotOnScreen(const Camera& camera, const Vec3& pivot) {
    return isInFront(camera, pivot) ? screenPosition(camera, pivot) : viewCenter(camera);
}

}  // namespace grip3d
