#include "interaction/tools/Tracker.h"
#include "interaction/tools/Winding.h"
#include "manipulation/Gauge.h"
#include "manipulation/JointChain.h"

namespace grip3d {
namespace {

class AxisRotationTracker : public Tracker {
public:
    AxisRotationTracker(Vec3 center, Vec3 direction) : m_pivot(std::move(center)), m_axis(std::move(direction)) {}
    Motion motionOf(const Vec3& value) const override { return {Vec3::Zero(), {value.x(), m_axis}, Vec3::Ones()}; }

protected:
    Vec3 m_pivot, m_axis;
    Winding m_winding;
};

class RingTracker : public AxisRotationTracker {
public:
    RingTracker(const Vec3& pivot, const Vec3& axis, double radiusInPixels)
        : AxisRotationTracker(pivot, axis), m_radius(radiusInPixels) {}

    void anchor(const Camera& camera, QPointF pointer, const Vec3& /*value*/) override {
        const Vec3 viewDirection = viewDirectionTo(camera, m_pivot);
        const std::optional<Vec3> grabbed = pointOnPlane(camera, pointer, m_pivot, m_axis);
        // Anchoring again keeps the grabbed circle, since the pointer may have left it by now.
        const std::optional<Vec3> earlierSpoke = std::exchange(m_spoke, std::nullopt);
        m_winding = {};
        if (grabbed && !isEdgeOn(m_axis, viewDirection)) {
            const Vec3 spoke = earlierSpoke.value_or(*grabbed - m_pivot);
            const double nearest = camera.depthOf(m_pivot) - spoke.norm() * m_axis.cross(camera.forward()).norm();
            if ((!isPerspective(camera) || nearest > 0) && spoke.norm() > pixelSizeAt(camera, m_pivot)) {
                m_spoke = spoke;
                m_winding.follow(solveOnCircle(camera, m_pivot, m_axis, spoke, pointer));
            }
        }
        // The direction in which the near side of the ring moves on screen.
        const QPointF tangent = onScreen(camera, viewDirection.cross(m_axis));
        const QPointF velocity =
            toPixels(camera, length(tangent) > 1e-6 ? tangent / length(tangent) : QPointF(1, 0)) * m_radius;
        m_anglePerPixel = velocity / dot(velocity, velocity);
    }
    Vec3 change(const Camera& camera, QPointF pointer, QPointF displacement) override {
        return {m_spoke ? m_winding.follow(solveOnCircle(camera, m_pivot, m_axis, *m_spoke, pointer))
                        : dot(displacement, m_anglePerPixel),
                0, 0};
    }

private:
    double m_radius;
    std::optional<Vec3> m_spoke;
    QPointF m_anglePerPixel;
};

class EllipseTracker : public ScreenGoalTracker {
public:
    EllipseTracker(Ellipse ellipse, double low, double high)
        : m_ellipse(std::move(ellipse)), m_low(low), m_high(high) {}
    Motion motionOf(const Vec3& value) const override {
        return {Vec3::Zero(), {value.x(), m_ellipse.first.cross(m_ellipse.second).normalized()}, Vec3::Ones()};
    }

private:
    Vec3 pointAt(const Vec3& value) const override { return m_ellipse.pointAt(value.x()); }
    Vec3 valueFor(const Camera& camera, QPointF goal, double travel) override {
        const double levers =
            travel * std::abs(pixelSizeAt(camera, m_ellipse.pointAt(m_angle))) / m_ellipse.first.norm();
        const double allowed = turnAllowedFor(levers);
        m_angle = followOnEllipse(camera, m_ellipse, goal,
                                  {m_angle, std::max(m_low, m_angle - allowed), std::min(m_high, m_angle + allowed)});
        return {m_angle, 0, 0};
    }

    Ellipse m_ellipse;
    double m_low, m_high;
    double m_angle = 0;
};

class ScreenRotationTracker : public AxisRotationTracker {
public:
    using AxisRotationTracker::AxisRotationTracker;

    void anchor(const Camera& camera, QPointF pointer, const Vec3& /*value*/) override {
        m_winding = {};
        m_winding.follow(angleOf(camera, pointer));
    }
    Vec3 change(const Camera& camera, QPointF pointer, QPointF /*displacement*/) override {
        return {m_winding.follow(angleOf(camera, pointer)) * screenSense(camera, m_pivot, m_axis), 0, 0};
    }

private:
    // On the pivot itself, the pointer has no angle.
    std::optional<double> angleOf(const Camera& camera, QPointF pointer) const {
        const QPointF spoke = pointer - pivotOnScreen(camera, m_pivot);
        return length(spoke) > 2 ? std::optional(screenAngle(toSquareUnits(camera, spoke))) : std::nullopt;
    }
};

class TrackballTracker : public Tracker {
public:
    TrackballTracker(Vec3 pivot, double radiusInPixels) : m_pivot(std::move(pivot)), m_radius(radiusInPixels) {}

    void anchor(const Camera& /*camera*/, QPointF /*pointer*/, const Vec3& /*value*/) override {}
    Vec3 change(const Camera& camera, QPointF /*pointer*/, QPointF displacement) override {
        const Vec3 viewDirection = isInFront(camera, m_pivot) ? viewDirectionTo(camera, m_pivot) : camera.forward();
        return acrossView(camera, displacement).cross(viewDirection) / m_radius;
    }
    Motion motionOf(const Vec3& value) const override {
        return {Vec3::Zero(), fromRotationVector(value), Vec3::Ones()};
    }

private:
    Vec3 m_pivot;
    double m_radius;
};

}  // namespace

std::unique_ptr<Tracker> trackRing(const Vec3& pivot, const Vec3& axis, double radiusInPixels) {
    return std::make_unique<RingTracker>(pivot, axis, radiusInPixels);
}

std::unique_ptr<Tracker> trackOnEllipse(const Ellipse& ellipse, const Gauge& gauge) {
    const HandleTracker& tracker = gauge.tracker();
    const auto changeTo = [&](double end) { return radians(end - tracker.coordinates.x()); };
    // The gauge then stops exactly at the end that the tracker passes by a hair.
    const double low = tracker.range.isEmpty() ? -infinity : std::min(changeTo(tracker.range.min().x()), 0.0) - 1e-12;
    const double high = tracker.range.isEmpty() ? infinity : std::max(changeTo(tracker.range.max().x()), 0.0) + 1e-12;
    return std::make_unique<EllipseTracker>(ellipse, low, high);
}

std::unique_ptr<Tracker> trackScreenRotation(const Vec3& pivot, const Vec3& axis) {
    return std::make_unique<ScreenRotationTracker>(pivot, axis);
}

std::unique_ptr<Tracker> trackTrackball(const Vec3& pivot, double radiusInPixels) {
    return std::make_unique<TrackballTracker>(pivot, radiusInPixels);
}

}  // namespace grip3d
