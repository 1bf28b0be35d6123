#include "manipulation/ChainTarget.h"

#include "manipulation/contact/Collider.h"

namespace grip3d {

ChainTarget::ChainTarget(Scene& scene, std::vector<Slot> joints, const Vec3& point)
    : ObjectsTarget(scene, EditSelection(*SceneData::of(scene), {joints.front()}, {}, {})),
      m_joints(std::move(joints)),
      m_chain(data(), m_joints, point),
      m_followed(m_chain.start()),
      m_limited(m_followed),
      m_shown(m_followed) {}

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

// The pose that follows the pointer passes through obstacles, and the one that is shown goes towards it as far as it
// can.
Reach ChainTarget::limitedByContact(const Displacement& proposed, const Subspace& free, Collider& collider) {
    const Motion whole = limited(proposed, free);
    const auto poseAt = [goal = m_limited, this](double time) {
        JointChain::Pose pose = m_shown;
        for (size_t i = 0; i < pose.size(); ++i)
            pose[i] = std::lerp(pose[i], goal[i], std::max(time, 0.0));
        return pose;
    };
    const auto path = [&](double time) -> SceneData::Pose {
        return [this, pose = poseAt(time)](Slot slot) {
            return transformIn(pose, size_t(std::ranges::find(m_joints, slot) - m_joints.begin()));
        };
    };
    const auto [time, contact] = collider.follow(path, m_chain.turnBetween(m_shown, m_limited));
    m_limited = poseAt(time);
    return {time == 1 ? whole : Motion{m_chain.offsetAt(m_limited)}, contact ? QList{*contact} : QList<Contact>()};
}

Transform ChainTarget::transformIn(const JointChain::Pose& pose, size_t joint) const {
    return data().jointOf(m_joints[joint]).value().transformAt(m_chain.valueOf(pose, joint));
}

void ChainTarget::preview(const Displacement& /*displacement*/) {
    m_shown = m_limited;
    std::vector<Transform> poses;
    poses.reserve(m_joints.size());
    for (size_t i = 0; i < m_joints.size(); ++i)
        poses.push_back(transformIn(m_shown, i));
    data().setPoses(std::move(poses));
}

QList<Change> ChainTarget::changes() const {
    QList<Change> list;
    for (const Slot slot : m_joints)
        list.append({data().node(slot).id, data().node(slot).transform, data().shownTransform(slot)});
    return list;
}

}  // namespace grip3d
