#pragma once

#include "manipulation/JointChain.h"
#include "manipulation/ObjectsTarget.h"

namespace grip3d {

/// A chain of joints, as the target of an edit. A motion translates one point of its last link.
class ChainTarget : public ObjectsTarget {
public:
    /// `joints` run from the topmost down.
    ChainTarget(Scene& scene, std::vector<Slot> joints, const Vec3& point);

    /// Brings the point as near to `position` on screen as possible, and returns its translation. The result depends on
    /// the path of the positions, which have moved by `travel` pixels since the last call.
    Vec3 follow(const Camera& camera, QPointF position, double travel);

    bool isRigid() const override { return false; }
    Vec3 pivot(const ManipulatorSettings& /*settings*/) const override { return m_chain.point(); }

    void begin(const Displacement& /*atRest*/) override { data().beginPosePreview(m_joints); }
    Motion limited(const Displacement& proposed, const Subspace& free) override;
    Reach limitedByContact(const Displacement& proposed, const Subspace& free, Collider& collider) override;
    void preview(const Displacement& displacement) override;
    QList<Change> changes() const override;

private:
    Transform transformIn(const JointChain::Pose& pose, size_t joint) const;

    std::vector<Slot> m_joints;
    JointChain m_chain;
    JointChain::Pose m_followed, m_limited, m_shown;
};

}  // namespace grip3d
