// EditEngine: making, flipping and releasing mates.
#include "camera/Screen.h"
#include "manipulation/EditEngine.h"
#include "manipulation/contact/Journey.h"

namespace grip3d {
namespace {

Vec3 movedBy(const Motion& motion, const Vec3& pivot, const Vec3& point) {
    return pivot + motion.rotation * (point - pivot) + motion.translation;
}

bool isMadeBy(const Mate& mate, const Motion& motion, const Vec3& pivot) {
    AnalyticShape moved = mate.moving;
    moved.point = movedBy(motion, pivot, moved.point);
    moved.direction = motion.rotation * moved.direction;
    return areMated(moved, mate.fixed, mate.size) && moved.direction.dot(mate.direction) > 0 &&
           motion.scale == Vec3::Ones();
}

// A move within a plane may rotate only about its normal, and one along a line not at all.
Mobility mobilityOf(const Limiter& limiter, const Subspace& free) {
    const Subspace turns =
        free.rank() == 3 ? Subspace()
                         : Freedom{{}, free.rank() == 2 ? std::optional(free.normal()) : std::nullopt, {}}.turns();
    return {limiter.moveDirections().intersected(free), limiter.rotationAxes().intersected(turns), limiter.axisPoint()};
}

// A pin that only passes over another must not fly off to the end of that, or onto something above it.
bool isStoppedShort(const Mate& mate, const Reach& reach, const Vec3& pivot) {
    if (mate.isFlush() || reach.contacts.isEmpty())
        return false;
    const Vec3 anchor = movedBy(reach.motion, pivot, mate.anchor);
    return std::abs(mate.direction.dot(anchor - mate.goal)) > mate.size ||
           (!mate.fixed.isHole && !std::ranges::contains(reach.contacts, mate.fixed.object, &Contact::obstacle));
}

// The ways into a mate, among parts that can stop the one that moves.
struct MateEntry {
    std::optional<Reach> from(const Vec3& side) const {
        const Motion& shown = session.displacement.motion();
        if (isMadeBy(mate, shown, session.edit.pivot) &&
            Quat(shown.rotation).angularDistance(Quat(goal.rotation)) < 1e-9)
            return slideIn(journey());
        return comeAlong(outward(side), {1, 0.5, 0.25, 0, 2, -1});
    }

    std::optional<Reach> fromNearestSide() const {
        if (const std::optional<Reach> exact = comeAlong(Vec3::Zero(), {}))
            return exact;
        if (left.rank() == 0)
            return std::nullopt;
        const Vec3 back = left.project(-goal.translation);
        if (mate.isFlush())
            return comeAlong((back.norm() > 1e-9 * size ? back.normalized() : left.direction()) * size,
                             {1, 2, 4, 8, 16, 64});
        const std::optional<Reach> ownSide = comeAlong(outward(back), {1, 0.5, 0.25, 2});
        const std::optional<Reach> otherSide = comeAlong(-outward(back), {1, 0.5, 0.25, 2});
        const auto missOf = [this](const std::optional<Reach>& reach) {
            return reach ? (reach->motion.translation - goal.translation).norm() : infinity;
        };
        return missOf(otherSide) < missOf(ownSide) - 1e-3 * size ? otherSide : ownSide;
    }

    // Jumps to the first clear one of some places on a line through the goal, and slides in from there.
    std::optional<Reach> comeAlong(const Vec3& offset, std::initializer_list<double> factors) const {
        Journey attempt = journey();
        const auto isClear = [&](double factor) {
            const Displacement wanted({goal.translation + offset * factor, goal.rotation}, session.displacement.pivot(),
                                      session.displacement.frame());
            const Motion start = session.target->limiter().limit(wanted, free);
            return isMadeBy(mate, start, session.edit.pivot) && attempt.jumpTo(start);
        };
        const bool lands = offset == Vec3::Zero() ? isClear(0) : std::ranges::any_of(factors, isClear);
        return lands ? std::optional(slideIn(attempt)) : std::nullopt;
    }

    Reach slideIn(Journey attempt) const {
        attempt.slideTowards(goal.translation, left);
        return {attempt.motion(), attempt.contacts()};
    }
    Vec3 outward(const Vec3& side) const {
        return mate.isFlush()
                   ? Vec3::Zero()
                   : left.project(mate.fixed.direction * std::copysign(size, mate.fixed.direction.dot(side)));
    }
    Journey journey() const { return {*session.scene, *session.collider, session.target->limiter()}; }

    const Session& session;
    const Mate& mate;
    Motion goal;
    Subspace free;
    Subspace left;  // the directions in which the mated part can still move
    double size = session.scene->previewLayout().start().diagonal().norm() + mate.fixed.length / 2;
};

}  // namespace

std::optional<Reach> EditEngine::reachMate(const Mate& mate, const Subspace& free, MateApproach approach) {
    const Session& now = *m_session;
    const Limiter& limiter = now.target->limiter();
    const Mobility mobility = mobilityOf(limiter, free);
    const Vec3& pivot = now.edit.pivot;
    const Motion goal = limiter.limit(displacementOf(motionFor(mate, pivot, mobility)), free);
    if (!now.displacement.pivot() || !isMadeBy(mate, goal, pivot) || !staysInRange(goal))
        return std::nullopt;
    if (!settings.collisionsEnabled)
        return Reach{goal};

    const MateEntry entry{now, mate, goal, free,
                          freedomAfter(std::nullopt, mate.fixed).moves().intersected(mobility.moves)};
    return approach == MateApproach::FromViewer ? entry.from(-viewDirectionTo(m_camera.camera(), mate.fixed.point))
                                                : entry.fromNearestSide();
}

std::optional<Reach> EditEngine::dragToMate(const Motion& motion, const Constraint& constraint, const Subspace& free,
                                            MeshData::Patience patience) {
    MateDrag& drag = m_session->mating;
    const Camera camera = m_camera.camera();
    const MateSearch search{*m_session->scene, camera, sight, m_session->followers, settings.snapRadius, patience};
    if (!drag.grabbed || motion.rotation.angle() != 0 || motion.scale != Vec3::Ones() ||
        motion.translation == Vec3::Zero())
        return std::nullopt;
    // The faces of a large mesh may be found only after the drag has begun.
    if (!drag.source)
        drag.source = search.sourceAt(*drag.grabbed);
    const Vec3 moved = *drag.grabbed + motion.translation;
    if (!drag.source || !(constraint.pointer || isInFront(camera, moved)))
        return std::nullopt;
    const QPointF position = constraint.pointer ? *constraint.pointer : screenPosition(camera, moved);
    const std::optional<Mate> mate = search.find(*drag.source, position, drag.current, drag.sense);
    std::optional<Reach> reach = mate ? reachMate(*mate, free, MateApproach::FromViewer) : std::nullopt;
    if (!reach)
        return std::nullopt;
    const bool isNew = !drag.current || !areMated(drag.current->fixed, mate->fixed, mate->size);
    if (isNew && isStoppedShort(*mate, *reach, m_session->edit.pivot))
        return std::nullopt;
    reach->mate = mate;
    return reach;
}

std::optional<Mate> EditEngine::mateIfMade(const std::optional<Mate>& mate, const Motion& motion) const {
    return mate && isMadeBy(*mate, motion, m_session->edit.pivot) ? mate : std::nullopt;
}

bool EditEngine::canMake(const Mate& mate) {
    const EditSelection& objects = selection();
    const Displacement proposed(motionFor(mate, objects.center(), mobilityOf(objects.limiter(), {})), objects.center(),
                                Quat::Identity());
    return !objects.isEmpty() && isMadeBy(mate, objects.limiter().limit(proposed, {}), objects.center());
}

bool EditEngine::performMate(const Mate& mate, const QString& text) {
    const std::shared_ptr<EditEngine> alive = shared_from_this();
    if (!canMake(mate))
        return false;
    const quint64 serial = begin({{text, MoveChannel, {}, selection().center(), {}, {}}});
    if (!isRunning(serial))
        return false;
    m_session->collider->beginUpdate(MeshData::Patience::Waits);
    std::optional<Reach> reach = reachMate(mate, {}, MateApproach::Nearest);
    if (reach) {
        reach->mate = mate;
        const auto held = holdSignals();
        show(*reach, std::nullopt);
    }
    if (!isRunning(serial))
        return false;
    const bool isMade = m_session->mating.current.has_value();
    if (isMade)
        commit();
    else
        cancel();
    return isMade;
}

bool EditEngine::mate(const Mate& mate) {
    const std::shared_ptr<EditEngine> alive = shared_from_this();
    if (!canBegin())
        return false;
    const HeldMates earlier = heldMates();
    if (!canMake(mate))
        setHeldMates({});
    if (performMate(mate, Manipulator::tr("Mate")))
        return true;
    setHeldMates(earlier);
    return false;
}

bool EditEngine::flipMate() {
    const std::shared_ptr<EditEngine> alive = shared_from_this();
    if (m_session) {
        const quint64 serial = m_session->serial;
        const auto flip = [&] {
            MateDrag& drag = m_session->mating;
            drag.sense = drag.sense == MateSense::Usual ? MateSense::Flipped : MateSense::Usual;
            const auto [motion, constraint] = m_session->lastUpdate;
            update(motion, constraint);
            return isRunning(serial) && m_session->mating.current;
        };
        if (!m_session->mating.current)
            return false;
        const std::optional<Mate> before = m_session->mating.current;
        if (flip())
            return true;
        if (isRunning(serial)) {
            m_session->mating.current = before;
            flip();
        }
        return false;
    }
    if (heldMates().count() == 0 || !canBegin())
        return false;
    const HeldMates all = heldMates();
    HeldMates earlier = all;
    Mate last = earlier.takeLast(*sceneData());
    last.direction = -last.direction;
    setHeldMates(earlier);
    if (performMate(last, Manipulator::tr("Flip mate")))
        return true;
    setHeldMates(all);
    return false;
}

const HeldMates& EditEngine::heldMates() {
    selection();
    return m_mates;
}

void EditEngine::setHeldMates(HeldMates mates) {
    m_mates = std::move(mates);
    m_selectionRevision = {};
    if (scene())
        SceneUpdate(SceneData::of(*scene()))->changes().requestRepaint();
}

}  // namespace grip3d
