#include "manipulation/contact/Journey.h"

namespace grip3d {
namespace {

// The motions between two others.
class MotionBlend {
public:
    MotionBlend(const Motion& from, const Motion& to) : m_from(from), m_to(to) {
        const double agreement = from.rotation.axis().dot(to.rotation.axis());
        if (to.rotation.angle() == 0)
            m_to.rotation.axis() = from.rotation.axis();
        else if (from.rotation.angle() == 0 || std::abs(agreement) > 1 - 1e-14)
            m_from.rotation = {from.rotation.angle() * std::copysign(1, agreement), to.rotation.axis()};
        // What does not stop one whole turn does not stop the next.
        if (const double change = m_to.rotation.angle() - m_from.rotation.angle();
            hasOneAxis() && std::abs(change) > 4 * pi)
            m_to.rotation.angle() = m_from.rotation.angle() + std::copysign(2 * pi, change) + std::fmod(change, 2 * pi);
    }

    double turn() const {
        return hasOneAxis() ? std::abs(m_to.rotation.angle() - m_from.rotation.angle())
                            : Quat(m_from.rotation).angularDistance(Quat(m_to.rotation));
    }
    Motion at(double time) const {
        return {m_from.translation + (m_to.translation - m_from.translation) * time,
                hasOneAxis() ? Eigen::AngleAxisd(std::lerp(m_from.rotation.angle(), m_to.rotation.angle(), time),
                                                 m_to.rotation.axis())
                             : Eigen::AngleAxisd(Quat(m_from.rotation).slerp(time, Quat(m_to.rotation))),
                m_from.scale + (m_to.scale - m_from.scale) * time};
    }

private:
    bool hasOneAxis() const { return m_from.rotation.axis() == m_to.rotation.axis(); }

    Motion m_from, m_to;
};

}  // namespace

SceneData::Pose Journey::poseAt(const Motion& motion) const {
    return [this, displacement = displacementOf(motion)](Slot slot) {
        return displacement.applyTo(m_scene.node(slot), m_scene.node(m_scene.node(slot).parent));
    };
}

Collider::Placement Journey::placementAt(const Vec3& translation) const {
    return m_collider.placementIn(poseAt(withTranslation(translation)));
}

void Journey::note(const Contact& contact) {
    m_contacts.removeIf(
        [&](const Contact& each) { return each.moved == contact.moved && each.obstacle == contact.obstacle; });
    m_contacts.append(contact);
}

bool Journey::jumpTo(const Motion& goal) {
    if (m_collider.gainsOverlap(m_collider.placementIn(poseAt(motion())), m_collider.placementIn(poseAt(goal))))
        return false;
    m_collider.forgetOverlaps();
    m_now = displacementOf(goal);
    return true;
}

void Journey::travelTo(const Motion& wanted, const Subspace& free) {
    const Motion goal = m_limiter.limit(displacementOf(wanted), free);
    // A mirror has no way to it, except through a size of zero.
    if (goal.scale.cwiseProduct(motion().scale).minCoeff() < 0) {
        jumpTo(goal);
        return;
    }
    // A key has chosen other axes, so the move starts anew.
    if (hasShapeOf(goal) && !m_now.rotates() && !m_now.scales() && !free.contains(motion().translation) &&
        free.contains(goal.translation)) {
        m_now = displacementOf(withTranslation(Vec3::Zero()));
        m_collider.forgetOverlaps();
    }
    if (hasShapeOf(goal))
        return slideTowards(goal.translation, free);
    const Vec3 start = motion().translation;
    turnTowards(goal, free);
    if (m_limiter.liftOf(m_now) != Vec3::Zero())
        return slideTowards(goal.translation, free);
    // Fingers move and rotate at once. If something stops the one, the other may still be possible.
    if (!hasShapeOf(goal) && goal.translation != start && wanted.translation != Vec3::Zero()) {
        slideTowards(wanted.translation, free);
        turnTowards(m_limiter.limit(displacementOf({motion().translation, goal.rotation, goal.scale}), free), free);
    }
}

void Journey::turnTowards(const Motion& goal, const Subspace& free) {
    const MotionBlend blend(motion(), goal);
    // What should rest on the ground but lies on something else stays at that height.
    const Vec3 lift = m_limiter.liftOf(m_now);
    const auto motionAt = [&](double time) {
        if (time == 0)
            return motion();
        Motion then = time == 1 ? goal : m_limiter.limit(displacementOf(blend.at(time)), free);
        then.translation += lift;
        return then;
    };
    const auto [time, contact] = m_collider.follow([&](double each) { return poseAt(motionAt(each)); }, blend.turn());
    m_now = displacementOf(motionAt(time));
    if (contact)
        note(*contact);
}

bool Journey::stepTo(const Vec3& target, const Subspace& free, std::vector<Slab>& planes) {
    const Vec3 start = motion().translation, step = target - start;
    const std::optional<Collider::Obstruction> hit =
        step == Vec3::Zero() ? std::nullopt : m_collider.sweep(placementAt(start), placementAt(target));
    if (m_collider.isWaiting())
        return true;
    if (!hit) {
        m_now = displacementOf(withTranslation(target));
        return true;
    }
    const Vec3& normal = hit->impact.normal;
    const double touchHeight = normal.dot(start + step * hit->impact.time) + hit->impact.depth;
    const double touchTime = (touchHeight - normal.dot(start)) / normal.dot(step);
    m_now = displacementOf(
        withTranslation(start + step * (touchTime > 0 ? std::min({touchTime, hit->impact.time, 1.0}) : 0)));
    m_slack = hit->slack;
    // Backing out of a slight overlap must not take a long way, as it would along a surface that is almost parallel.
    planes.push_back(
        {normal, std::min(touchHeight, normal.dot(motion().translation) + 10 * m_slack * free.project(normal).norm()),
         infinity});
    note(hit->contact);
    return false;
}

// Each round slides along the planes of what it hits. Those reach further than the obstacles do, so the next round
// tries the straight way again.
void Journey::slideTowards(const Vec3& goal, const Subspace& free) {
    constexpr int rounds = 4, planesPerRound = 6;
    const Vec3 origin = motion().translation;
    bool isLast = false;
    for (int round = 0; !m_collider.isWaiting(); ++round) {
        const Vec3 start = motion().translation;
        m_contacts.clear();
        std::vector<Slab> planes;
        std::optional<Vec3> target = m_limiter.limitTranslation(displacementOf(withTranslation(goal)), free);
        // The last round only goes straight, so that the objects end in contact and not beside a curved obstacle.
        while (target && !stepTo(*target, free, planes) && !isLast && planes.size() < planesPerRound) {
            target = m_limiter.limitTranslation(displacementOf(withTranslation(goal)), free, planes);
            if (!target) {
                // In a tight fit, there is no room to back out of both sides.
                for (Slab& plane : planes)
                    plane.low = std::min(plane.low, plane.direction.dot(motion().translation));
                target = m_limiter.limitTranslation(displacementOf(withTranslation(goal)), free, planes);
            }
            // The round before has got here already.
            if (target && round > 0 && (*target - motion().translation).norm() < 1e-6 * m_slack)
                break;
        }
        const double progress = (motion().translation - start).norm();
        if (isLast || planes.empty() || progress < m_slack || free.rank() < 2)
            break;
        // After a short step, such as one of a drag, further rounds gain little, so they run only if they are cheap.
        isLast = round + 2 == rounds || (progress < 1000 * m_slack && !m_collider.hasWorkToSpare());
    }
    // A push that gets nowhere must not become an undo step through rounding.
    if (!m_contacts.isEmpty() && (motion().translation - origin).norm() < 1e-7 * m_slack)
        m_now = displacementOf(withTranslation(origin));
}

std::optional<Gap> Journey::gapAlong(const Vec3& direction, double reach) {
    const Collider::Placement now = placementAt(motion().translation);
    Collider::Placement distant = now;
    for (AffineMatrix& matrix : distant)
        matrix.pretranslate(direction * reach);
    const std::optional<Collider::Obstruction> hit = m_collider.sweep(now, distant);
    if (!hit || m_collider.isWaiting())
        return std::nullopt;
    const Contact& contact = hit->contact;
    const double distance = std::max(hit->impact.time * reach + hit->impact.depth / contact.normal.dot(direction), 0.0);
    return Gap{contact.moved, contact.obstacle, contact.point - direction * distance, contact.point, distance};
}

}  // namespace grip3d
