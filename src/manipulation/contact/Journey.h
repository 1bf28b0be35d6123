#pragma once

#include "manipulation/Limiter.h"
#include "manipulation/contact/Collider.h"

namespace grip3d {

/// Takes objects that share one displacement from where they are towards a goal, as far as other objects let them. The
/// limits hold all the way.
class Journey {
public:
    Journey(const SceneData& scene, Collider& collider, const Limiter& limiter)
        : m_scene(scene), m_collider(collider), m_limiter(limiter), m_now(scene.preview()->displacement) {}

    const Motion& motion() const { return m_now.motion(); }
    /// What has kept the objects from their goal.
    const QList<Contact>& contacts() const { return m_contacts; }

    /// Goes all the way to `wanted`, before limits. A move slides along what it hits, within `free`.
    void travelTo(const Motion& wanted, const Subspace& free);
    /// Likewise for a move to a `goal` that is within the limits.
    void slideTowards(const Vec3& goal, const Subspace& free);
    /// Puts the objects at `goal` without looking at the way, unless they would overlap something there.
    bool jumpTo(const Motion& goal);
    /// Returns what the objects would hit first if they moved on along the unit `direction`.
    std::optional<Gap> gapAlong(const Vec3& direction, double reach);

private:
    Displacement displacementOf(const Motion& motion) const { return {motion, m_now.pivot(), m_now.frame()}; }
    SceneData::Pose poseAt(const Motion& motion) const;
    Collider::Placement placementAt(const Vec3& translation) const;
    Motion withTranslation(const Vec3& translation) const { return {translation, motion().rotation, motion().scale}; }
    bool hasShapeOf(const Motion& other) const { return isSame(withTranslation(other.translation), other); }
    void turnTowards(const Motion& goal, const Subspace& free);
    /// Goes straight towards `target`. If something is in the way, it adds the plane of the contact to `planes`.
    bool stepTo(const Vec3& target, const Subspace& free, std::vector<Slab>& planes);
    void note(const Contact& contact);

    const SceneData& m_scene;
    Collider& m_collider;
    const Limiter& m_limiter;
    Displacement m_now;
    QList<Contact> m_contacts;
    double m_slack = 0;  // of the last contact
};

}  // namespace grip3d
