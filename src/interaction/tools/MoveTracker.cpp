#include "interaction/tools/Tracker.h"

namespace grip3d {
namespace {

class MoveTracker : public Tracker {
public:
    MoveTracker(Vec3 grabbed, Vec3 pivot, Subspace free)
        : m_start(std::move(grabbed)), m_pivot(std::move(pivot)), m_free(std::move(free)) {}

    void anchor(const Camera& camera, QPointF pointer, const Vec3& value) override {
        m_grabbed = pointInFront(camera, m_start + value, pointer);
        m_limits = DepthLimits::keeping(camera, m_grabbed, m_pivot + value);
    }
    Vec3 change(const Camera& camera, QPointF /*pointer*/, QPointF displacement) override {
        switch (m_free.rank()) {
        case 0: return Vec3::Zero();
        case 1: return m_free.direction() * solveOnLine(camera, m_grabbed, m_free.direction(), displacement, m_limits);
        case 2: return m_free.project(solveOnPlane(camera, m_grabbed, m_free.normal(), displacement, m_limits));
        default: return solveOnPlane(camera, m_grabbed, camera.forward(), displacement, m_limits);
        }
    }
    Motion motionOf(const Vec3& value) const override {
        Motion motion;
        motion.translation = value;
        return motion;
    }

private:
    Vec3 m_start, m_pivot;
    Subspace m_free;
    Vec3 m_grabbed = m_start;
    DepthLimits m_limits;
};

}  // namespace

std::unique_ptr<Tracker> trackMove(const Vec3& grabbed, const Vec3& pivot, const Subspace& free) {
    return std::make_unique<MoveTracker>(grabbed, pivot, free);
}

}  // namespace grip3d
