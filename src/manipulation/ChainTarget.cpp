#include "manipulation/ChainTarget.h"

namespace grip3d {

ChainTarget::ChainTarget(Scene& scene, std::vector<Slot> joints, const Vec3& point)
    : ObjectsTarget(scene, EditSelection(*SceneData::of(scene), {joints.front()}, {})),
      m_joints(std::move(joints)),
      m_chain(data(), m_joints, point),
      m_followed(m_chain.start()),
      m_limited(m_followed) {}

Vec3 ChainTarget::follow(const Camera& camera, QPointF position, double travel) {
    m_followed = m_chain.reach(m_followed, camera, position, travel);
    return m_chain.offsetAt(m_followed);
}

// For the translation that follow() returned, there is nothing left to solve. A snapped or typed one is solved in
// space.
Motion ChainTarget::limited(const Displacement& proposed, const Subspace& /*free*/) {
    const Vec3& wanted = proposed.motion().translation;
    m_limited = wanted == Vec3::Zero() ? m_chain.start() : m_chain.reach(m_followed, wanted);
    const Vec3 reached = m_chain.offsetAt(m_limited);
    return {reached.isApprox(wanted, 1e-7) ? wanted : reached};
}

void ChainTarget::preview(const Displacement& /*displacement*/) {
    std::vector<Transform> poses;
    for (size_t i = 0; i < m_joints.size(); ++i) {
        if (const std::optional<PlacedJoint> joint = data().jointOf(m_joints[i]))
            poses.push_back(joint->transformAt(m_chain.valueOf(m_limited, i)));
    }
    data().setPoses(std::move(poses));
}

QList<Change> ChainTarget::changes() const {
    QList<Change> list;
    for (const Slot slot : m_joints)
        list.append({data().node(slot).id, data().node(slot).transform, data().shownTransform(slot)});
    return list;
}

}  // namespace grip3d
