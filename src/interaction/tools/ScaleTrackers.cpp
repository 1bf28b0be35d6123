#include "interaction/tools/Tracker.h"

namespace grip3d {
namespace {

double draggedFactor(double growth) {
    return std::max(1 + growth, smallestDraggedFactor);
}

Motion scaling(Axes axes, double factor) {
    Motion motion;
    for (int i = 0; i < 3; ++i)
        motion.scale[i] = axes.testFlag(axisAt(i)) ? factor : 1;
    return motion;
}

class RadialScaleTracker : public Tracker {
public:
    RadialScaleTracker(const Vec3& pivot, const Vec3& grabbed, Axes axes)
        : m_pivot(pivot), m_lever(grabbed - pivot), m_axes(axes) {}

    void anchor(const Camera& camera, QPointF pointer, const Vec3& value) override {
        m_grabbed = pointInFront(camera, m_pivot + m_lever * (1 + value.x()), pointer);
    }
    Vec3 change(const Camera& camera, QPointF /*pointer*/, QPointF displacement) override {
        return {solveOnLine(camera, m_grabbed, m_lever.normalized(), displacement, {}) / m_lever.norm(), 0, 0};
    }
    Motion motionOf(const Vec3& value) const override { return scaling(m_axes, draggedFactor(value.x())); }

private:
    Vec3 m_pivot, m_lever;
    Axes m_axes;
    Vec3 m_grabbed = m_pivot;
};

class PlanarScaleTracker : public Tracker {
public:
    PlanarScaleTracker(const Vec3& pivot, const Vec3& grabbed, const Quat& frame, int normal)
        : m_pivot(pivot), m_lever(frame.conjugate() * (grabbed - pivot)), m_frame(frame), m_normal(normal) {}

    void anchor(const Camera& camera, QPointF pointer, const Vec3& value) override {
        m_grabbed = pointInFront(camera, m_pivot + m_frame * Vec3(m_lever + m_lever.cwiseProduct(value)), pointer);
    }
    Vec3 change(const Camera& camera, QPointF /*pointer*/, QPointF displacement) override {
        const Vec3 offset = solveOnPlane(camera, m_grabbed, axisOf(m_frame, m_normal), displacement, {});
        Vec3 growth = (m_frame.conjugate() * offset).cwiseQuotient(m_lever);
        growth[m_normal] = 0;
        return growth;
    }
    Motion motionOf(const Vec3& value) const override {
        return {Vec3::Zero(), Motion().rotation, value.unaryExpr(&draggedFactor)};
    }

private:
    Vec3 m_pivot, m_lever;
    Quat m_frame;
    int m_normal;
    Vec3 m_grabbed = m_pivot;
};

class UniformScaleTracker : public Tracker {
public:
    void anchor(const Camera& /*camera*/, QPointF /*pointer*/, const Vec3& /*value*/) override {}
    Vec3 change(const Camera& /*camera*/, QPointF /*pointer*/, QPointF displacement) override {
        constexpr double pixelsPerDoubling = 120;
        return {(displacement.x() - displacement.y()) / pixelsPerDoubling, 0, 0};
    }
    Motion motionOf(const Vec3& value) const override {
        return scaling(AllAxes, std::clamp(std::exp2(value.x()), smallestDraggedFactor, 1 / smallestDraggedFactor));
    }
};

class DistanceScaleTracker : public Tracker {
public:
    DistanceScaleTracker(Vec3 pivot, Axes axes) : m_pivot(std::move(pivot)), m_axes(axes) {}

    void anchor(const Camera& camera, QPointF pointer, const Vec3& /*value*/) override {
        // Close to the pivot, one pixel could double the size, so measure from a point to the left instead.
        constexpr double tooNear = 16;
        constexpr double standOff = 100;
        const QPointF center = pivotOnScreen(camera, m_pivot);
        if (m_unit == 0) {
            m_centerOffset = length(pointer - center) < tooNear ? pointer - center - QPointF(standOff, 0) : QPointF();
            m_unit = length(pointer - center - m_centerOffset);
        }
        m_center = center + m_centerOffset;
        m_anchorDistance = length(pointer - m_center);
    }
    Vec3 change(const Camera& /*camera*/, QPointF pointer, QPointF /*displacement*/) override {
        return {(length(pointer - m_center) - m_anchorDistance) / m_unit, 0, 0};
    }
    Motion motionOf(const Vec3& value) const override { return scaling(m_axes, draggedFactor(value.x())); }

private:
    Vec3 m_pivot;
    Axes m_axes;
    QPointF m_center, m_centerOffset;
    double m_unit = 0;
    double m_anchorDistance = 0;
};

}  // namespace

std::unique_ptr<Tracker> trackRadialScale(const Vec3& pivot, const Vec3& grabbed, Axes axes) {
    return std::make_unique<RadialScaleTracker>(pivot, grabbed, axes);
}

std::unique_ptr<Tracker> trackPlanarScale(const Vec3& pivot, const Vec3& grabbed, const Quat& frame, int normal) {
    return std::make_unique<PlanarScaleTracker>(pivot, grabbed, frame, normal);
}

std::unique_ptr<Tracker> trackUniformScale() {
    return std::make_unique<UniformScaleTracker>();
}

std::unique_ptr<Tracker> trackDistanceScale(const Vec3& pivot, Axes axes) {
    return std::make_unique<DistanceScaleTracker>(pivot, axes);
}

}  // namespace grip3d
