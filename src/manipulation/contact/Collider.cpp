#include "manipulation/contact/Collider.h"

namespace grip3d {
namespace {

// Returns the first time at which a box that changes linearly from `from` to `to` meets `box`.
double meetingTime(const Bounds& from, const Bounds& to, const Bounds& box) {
    MeetingTimes times{0, 1};
    return times.clip<3>(from.min() - box.max(), to.min() - box.max()) &&
                   times.clip<3>(box.min() - from.max(), box.min() - to.max())
               ? times.enter
               : infinity;
}

// Returns how far the difference of two matrices moves any point of `box`, at most.
double longestShift(const Bounds& box, const Mat4& difference) {
    const Bounds shifts = transformed(box, AffineMatrix(difference));
    return shifts.min().cwiseAbs().cwiseMax(shifts.max().cwiseAbs()).norm();
}

// The nearest jointed object among `slot` and its ancestors, or the root.
Slot linkOf(const SceneData& scene, Slot slot) {
    while (slot != rootSlot && !scene.node(slot).extra().joint)
        slot = scene.node(slot).parent;
    return slot;
}

}  // namespace

void Collider::beginUpdate(MeshData::Patience patience) {
    // About 12 ms, 0.3 s and 10 s.
    constexpr qint64 least = 60'000, most = 1'500'000, patient = 50'000'000;
    const qint64 used = m_allowance - m_budget.left;
    m_budget.left = m_allowance = patience == MeshData::Patience::Waits ? patient : std::clamp(2 * used, least, most);
    m_patience = patience;
    m_lacksMesh = false;
    followScene();
}

bool Collider::takesPart(Slot slot) const {
    const Node& node = m_scene.node(slot);
    const MeshData* mesh = MeshData::of(node.mesh);
    return mesh && mesh->surface().triangleCount() > 0 &&
           !node.states.testAnyFlags(State::InHidden | State::InUncollidable);
}

void Collider::followScene() {
    if (std::exchange(m_revision, m_scene.changes().revision()) == m_scene.changes().revision())
        return;
    const Preview& preview = *m_scene.preview();
    m_movers.clear();
    m_pairs.clear();
    for (const Slot root : preview.roots) {
        m_scene.table().forSubtree(root, [&](Slot slot) {
            if (!takesPart(slot) || m_scene.index().boundsOf(slot).isEmpty())
                return;
            Slot group = preview.chain.empty() ? root : slot;
            while (!m_scene.node(group).is(State::Edited))
                group = m_scene.node(group).parent;
            const Node& node = m_scene.node(slot);
            m_movers.push_back({slot, group, node.mesh.bounds(), usualInset(node.mesh.bounds(), node.world)});
        });
    }
    m_moveApart = !preview.chain.empty() || !preview.displacement.pivot();
}

bool Collider::areJoined(Slot a, Slot b) const {
    const auto hangsOn = [&](Slot own, Slot other) {
        const Slot joint = linkOf(m_scene, own);
        const Slot holder = m_scene.node(joint).parent;
        if (joint == rootSlot || holder == rootSlot)
            return false;
        const Slot link = linkOf(m_scene, holder);
        return link != rootSlot
                   ? link == linkOf(m_scene, other)
                   : m_scene.table().selectableAncestor(holder) == m_scene.table().selectableAncestor(other);
    };
    return hangsOn(a, b) || hangsOn(b, a);
}

Collider::Pair* Collider::pairOf(Slot moving, Slot obstacle) {
    if (const auto known = m_pairs.find({moving, obstacle}); known != m_pairs.end())
        return &known->second;
    const Node &own = m_scene.node(moving), &other = m_scene.node(obstacle);
    const ContactTree* ownTree = MeshData::of(own.mesh)->contactTree(m_patience);
    const ContactTree* otherTree = MeshData::of(other.mesh)->contactTree(m_patience);
    if (!ownTree || !otherTree) {
        m_lacksMesh = true;
        return nullptr;
    }
    return &m_pairs
                .emplace(std::pair(moving, obstacle),
                         Pair{{*ownTree, own.world, *otherTree, other.world},
                              BodyPair::withRolesSwapped(*ownTree, own.world, *otherTree, other.world)})
                .first->second;
}

bool Collider::Pair::separate(const AffineMatrix& moving, const AffineMatrix& obstacle, WorkBudget& budget) {
    if (!isClear && overlaps(bodies, moving, obstacle, budget)) {
        if (overlaps(swapped, moving, obstacle, budget))
            return false;
        if (!budget.isSpent())
            std::swap(bodies, swapped);
    }
    isClear = isClear || !budget.isSpent();
    return true;
}

Collider::Placement Collider::placementIn(const SceneData::Pose& pose) const {
    Placement placement;
    placement.reserve(m_movers.size());
    for (const Mover& mover : m_movers)
        placement.push_back(m_scene.worldIn(pose, mover.slot));
    return placement;
}

template <typename Visit>
void Collider::forEachCandidate(const Placement& from, const Placement& to, double margin, const double& limit,
                                Visit visit) {
    const auto boxOf = [&](const Placement& placement, size_t i) {
        return inflated(transformed(m_movers[i].bounds, placement[i]), margin + m_movers[i].inset);
    };
    Bvh moving;
    std::vector<Bvh::Entry> entries;
    for (quint32 i = 0; m_moveApart && i < m_movers.size(); ++i)
        entries.push_back({i, boxOf(from, i).merged(boxOf(to, i))});
    moving.build(entries);
    for (size_t i = 0; i < m_movers.size() && limit > 0; ++i) {
        const Mover& own = m_movers[i];
        const auto costOf = [start = boxOf(from, i), end = boxOf(to, i)](const Bounds& box) {
            return meetingTime(start, end, box);
        };
        m_scene.index().bvh().search(costOf, limit, [&](Slot slot, double /*cost*/) {
            if (!m_scene.node(slot).is(State::InEdited) && takesPart(slot) && !m_exempt.contains(slot) &&
                !areJoined(own.slot, slot))
                visit(i, Candidate{slot, std::nullopt});
        });
        moving.search(costOf, limit, [&](size_t other, double /*cost*/) {
            if (other < i && m_movers[other].group != own.group && !areJoined(own.slot, m_movers[other].slot))
                visit(i, Candidate{m_movers[other].slot, other});
        });
    }
}

std::optional<Collider::Obstruction> Collider::firstObstruction(const Placement& from, const Placement& to) {
    std::optional<Obstruction> first;
    double limit = 1;
    forEachCandidate(from, to, 0, limit, [&](size_t mover, const Candidate& other) {
        Pair* pair = pairOf(m_movers[mover].slot, other.slot);
        // The obstacle stands still in the space of the search, whose origin is at the mover.
        const Eigen::Translation3d shift(-(from[mover] * Vec3(m_movers[mover].bounds.center())));
        const AffineMatrix start = shift * from[mover];
        const AffineMatrix place = shift * (other.mover ? from[*other.mover] : m_scene.shownWorld(other.slot));
        AffineMatrix end = shift * to[mover];
        if (other.mover)
            end = place * (shift * to[*other.mover]).inverse() * end;
        if (!pair || !pair->separate(start, place, m_budget))
            return;
        if (m_scene.node(other.slot).is(State::InSpinning) || m_scene.node(m_movers[mover].slot).is(State::InSpinning))
            pair->isClear = false;
        if (std::optional<Impact> impact = firstImpact(pair->bodies, start, end, place, limit, m_budget)) {
            impact->point -= shift.vector();
            limit = impact->time;
            first = {
                *impact,
                pair->bodies.slack,
                {m_scene.node(m_movers[mover].slot).id, m_scene.node(other.slot).id, impact->point, impact->normal}};
        }
        limit = m_budget.isSpent() ? 0 : limit;
    });
    return first;
}

// The inset surfaces meet a little after the real ones, so the search looks a little past the end.
std::optional<Collider::Obstruction> Collider::sweep(const Placement& from, const Placement& to) {
    double mostInsets = 0;
    for (size_t i = 0; i < m_movers.size(); ++i)
        mostInsets = std::max(mostInsets,
                              longestShift(m_movers[i].bounds, to[i].matrix() - from[i].matrix()) / m_movers[i].inset);
    const double stretch = 1 + std::min(12 / mostInsets, 100.0);
    Placement beyond = to;
    for (size_t i = 0; i < m_movers.size(); ++i)
        beyond[i].matrix() += (to[i].matrix() - from[i].matrix()) * (stretch - 1);
    std::optional<Obstruction> hit = firstObstruction(from, beyond);
    if (!hit)
        return std::nullopt;
    hit->impact.time *= stretch;
    hit->impact.speed /= stretch;
    // A move that ends exactly in touch is not stopped.
    const double depthAtEnd = (1 - hit->touchTime()) * hit->impact.speed;
    return hit->impact.time < 1 || depthAtEnd > 1e-4 * hit->slack ? hit : std::nullopt;
}

// A curved path is halved until it is as good as straight, or until nothing is near it. Returns nothing if the end is
// reached.
std::optional<Collider::Progress> Collider::followPiece(const Path& path, const Waypoint& from, const Waypoint& to,
                                                        int depth) {
    m_budget.left -= 20;
    const Waypoint middle{(from.time + to.time) / 2, placementIn(path((from.time + to.time) / 2))};
    double largest = 0, inInsets = 0;
    for (size_t i = 0; i < m_movers.size(); ++i) {
        const double deviation =
            longestShift(m_movers[i].bounds,
                         middle.placement[i].matrix() - (from.placement[i].matrix() + to.placement[i].matrix()) / 2);
        largest = std::max(largest, deviation);
        inInsets = std::max(inInsets, deviation / m_movers[i].inset);
    }
    const auto inHalves = [&] {
        return followPiece(path, from, middle, depth + 1).or_else([&] {
            return followPiece(path, middle, to, depth + 1);
        });
    };
    constexpr int deepest = 20;
    if (inInsets > 0.3 && depth < deepest) {
        double limit = 1;
        forEachCandidate(from.placement, to.placement, 2 * largest, limit,
                         [&](size_t, const Candidate&) { limit = 0; });
        return limit > 0 ? std::nullopt : inHalves();
    }
    const std::optional<Obstruction> hit = sweep(from.placement, to.placement);
    if (isWaiting())
        return Progress{from.time};
    if (!hit)
        return std::nullopt;
    // The place of a stop needs a straighter piece than a miss does.
    if (inInsets > 0.01 && depth < deepest)
        return inHalves();
    // The way to the touch is not quite the one that was swept, so it is swept too.
    const double time =
        from.time + (to.time - from.time) * std::clamp(hit->touchTime(), -16.0, std::min(hit->impact.time, 1.0));
    const bool isBlocked = firstObstruction(from.placement, placementIn(path(time))) || isWaiting();
    return Progress{isBlocked ? from.time : time, hit->contact};
}

Collider::Progress Collider::follow(const Path& path, double turn) {
    // Within such a turn, a path is furthest from straight near its middle.
    const double pieces = std::max(std::ceil(turn / radians(30)), 1.0);
    Waypoint from{0, placementIn(path(0))};
    for (qint64 piece = 1; from.time < 1 && !isWaiting(); ++piece) {
        Waypoint to{double(piece) / pieces, placementIn(path(double(piece) / pieces))};
        if (const std::optional<Progress> stop = followPiece(path, from, to, 0))
            return *stop;
        from = std::move(to);
    }
    return {from.time};
}

bool Collider::gainsOverlap(const Placement& from, const Placement& to) {
    double limit = 1;
    forEachCandidate(to, to, 0, limit, [&](size_t mover, const Candidate& other) {
        const Pair* pair = pairOf(m_movers[mover].slot, other.slot);
        const auto overlapsAt = [&](const Placement& placement) {
            const Eigen::Translation3d shift(-placement[mover].translation());
            return overlaps(pair->bodies, shift * placement[mover],
                            shift * (other.mover ? placement[*other.mover] : m_scene.shownWorld(other.slot)), m_budget);
        };
        if (pair && overlapsAt(to) && (pair->isClear || !overlapsAt(from)))
            limit = 0;
    });
    return limit == 0 || isWaiting();
}

}  // namespace grip3d
