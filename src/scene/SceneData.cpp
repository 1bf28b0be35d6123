#include "scene/SceneData.h"

#include "base/Misuse.h"
#include "model/MeshData.h"

#include <QVarLengthArray>

namespace grip3d {

SceneData::SceneData(Scene* scene) : m_clock([this] { requestFrames(); }), m_signals(scene) {}

Slot SceneData::require(ObjectId object, const char* function) const {
    const Slot slot = m_table.find(object);
    grip3d::require(slot != rootSlot, function, "unknown object", object);
    return slot;
}

std::optional<std::vector<Slot>> SceneData::requireAll(const QList<ObjectId>& objects, const char* function) const {
    std::vector<Slot> found;
    found.reserve(objects.size());
    for (const ObjectId object : objects) {
        if (found.emplace_back(require(object, function)) == rootSlot)
            return std::nullopt;
    }
    return found;
}

Slot SceneData::insert(ObjectRecord record, Slot parent, Slot before) {
    m_clock.add(record);
    const Slot slot = m_table.insert(std::move(record), parent, before);
    refresh(slot);
    m_signals.added(m_table[slot].id);
    return slot;
}

void SceneData::erase(Slot top) {
    ++m_revision;
    m_table.forSubtree(top, [this](Slot slot) {
        const Node& gone = m_table[slot];
        if (gone.is(State::Selected)) {
            // Closing the gap each time would make removing a selection one by one quadratic.
            m_selectionHasGaps = true;
            m_signals.selectionChanged();
        }
        m_clock.remove(gone);
        m_signals.removed(gone.id);
        m_outOfTree.insert(slot);
        redraw(slot);
    });
    m_table.erase(top);
}

void SceneData::move(Slot slot, Slot parent, Slot before, const Transform& transform) {
    m_table.move(slot, parent, before);
    m_signals.reparented(m_table[slot].id);
    setTransform(slot, transform);
}

void SceneData::refresh(Slot top) {
    ++m_revision;
    m_table.forSubtree(top, [this](Slot slot) {
        Node& each = m_table[slot];
        each.world =
            each.parent == rootSlot ? each.transform.matrix() : m_table[each.parent].world * each.transform.matrix();
        m_outOfTree.insert(slot);
        inheritStates(slot);
    });
}

void SceneData::inheritStates(Slot slot) {
    constexpr int inherited = ownStateMask << ownStateCount;
    Node& each = m_table[slot];
    const int own = each.states.toInt() & ~inherited;
    each.states = States::fromInt(own | (own & ownStateMask) << ownStateCount |
                                  (m_table[each.parent].states.toInt() & inherited));
    redraw(slot);
}

void SceneData::setOwnState(const std::vector<Slot>& list, State state, bool on) {
    for (const Slot slot : list)
        m_table[slot].states.setFlag(state, on);
    for (const Slot top : m_table.topmost(list))
        m_table.forSubtree(top, [this](Slot slot) { inheritStates(slot); });
}

void SceneData::redraw(Slot slot) {
    for (SceneWatcher* watcher : m_watchers) {
        if (watcher->changed.list().empty())
            watcher->requestFrame();
        watcher->changed.insert(slot);
    }
}

void SceneData::requestFrames() {
    for (SceneWatcher* watcher : m_watchers)
        watcher->requestFrame();
}

const QList<ObjectId>& SceneData::selection() {
    if (std::exchange(m_selectionHasGaps, false))
        m_selection.removeIf([this](ObjectId id) { return !m_table[m_table.find(id)].is(State::Selected); });
    return m_selection;
}

void SceneData::setSelection(const std::vector<Slot>& list) {
    const QList<ObjectId> before = selection();
    QList<ObjectId> after;
    std::vector<Slot> gained;
    std::vector<Slot> lost;
    for (const Slot slot : list) {
        Node& each = m_table[slot];
        if (each.is(State::Marked))
            continue;
        each.states |= State::Marked;
        after.append(each.id);
        if (!each.is(State::Selected))
            gained.push_back(slot);
    }
    for (const ObjectId id : before) {
        if (const Slot slot = m_table.find(id); !m_table[slot].is(State::Marked))
            lost.push_back(slot);
    }
    for (const Slot slot : list)
        m_table[slot].states.setFlag(State::Marked, false);
    if (std::equal(after.cbegin(), after.cend(), before.cbegin(), before.cend()))
        return;
    setOwnState(lost, State::Selected, false);
    setOwnState(gained, State::Selected, true);
    m_selection = after;
    ++m_revision;
    requestFrames();
    m_signals.selectionChanged();
}

void SceneData::beginPreview(Preview preview) {
    m_preview = std::move(preview);
    m_previewLayout = {};
    setOwnState(m_preview->roots, State::Edited, true);
    for (const Slot root : m_preview->roots) {
        for (Slot slot = node(root).parent; slot != rootSlot && !node(slot).is(State::AboveEdited);
             slot = node(slot).parent)
            m_table[slot].states |= State::AboveEdited;
    }
}

void SceneData::setDisplacement(const Displacement& displacement) {
    if (!m_preview)
        return;
    m_preview->displacement = displacement;
    requestFrames();
    m_signals.previewChanged();
}

void SceneData::endPreview() {
    if (!m_preview)
        return;
    setOwnState(m_preview->roots, State::Edited, false);
    for (const Slot root : m_preview->roots) {
        for (Slot slot = node(root).parent; node(slot).is(State::AboveEdited); slot = node(slot).parent)
            m_table[slot].states.setFlag(State::AboveEdited, false);
    }
    m_preview.reset();
    m_signals.previewChanged();
}

const PreviewLayout& SceneData::previewLayout() {
    m_previewLayout.update(*this);
    return m_previewLayout;
}

void SceneData::cancelEdit() {
    if (!m_preview)
        return;
    const std::function<void()> cancel = m_preview->cancel;
    ++m_editBarriers;
    cancel();
    --m_editBarriers;
}

void SceneData::cancelEditAt(Slot slot) {
    if (node(slot).states.testAnyFlags(State::Edited | State::AboveEdited))
        cancelEdit();
}

void SceneData::close() {
    ++m_editBarriers;
    cancelEdit();
    m_signals.close();
}

Transform SceneData::shownTransform(Slot slot) const {
    const Node& each = node(slot);
    return m_preview && each.is(State::Edited) ? m_preview->displacement.applyTo(each, node(each.parent))
                                               : each.transform;
}

AffineMatrix SceneData::shownWorld(Slot slot) const {
    QVarLengthArray<Slot, 16> moving;
    for (; node(slot).states.testAnyFlags(State::InEdited | State::InSpinning); slot = node(slot).parent)
        moving.append(slot);
    AffineMatrix world = node(slot).world;
    for (; !moving.isEmpty(); moving.removeLast()) {
        const Transform local = shownTransform(moving.last());
        const Mat3 outer = world.linear();
        world = world * local.matrix();
        if (const std::optional<Spin>& spin = node(moving.last()).extra().spin)
            world.linear() =
                turnAbout(spinAxis(*spin, local, outer), spin->phase + spin->radiansPerSecond * m_clock.time()) *
                Mat3(world.linear());
    }
    return world;
}

Bounds SceneData::restingBounds(Slot slot) const {
    const MeshData* mesh = MeshData::of(node(slot).mesh);
    if (!mesh || node(slot).is(State::InHidden))
        return {};
    const Bounds& own = mesh->surface().bounds;
    Bounds box = transformed(own, node(slot).world);
    if (node(slot).is(State::InSpinning)) {
        // A ball that grows about the origin of each spinning object above.
        Vec3 center = node(slot).world.translation();
        double radius = 0;
        for (int i = 0; i < 8; ++i)
            radius = std::max(radius, (node(slot).world.linear() * cornerOf(own, i)).norm());
        for (; node(slot).is(State::InSpinning); slot = node(slot).parent) {
            if (node(slot).is(State::Spinning))
                radius +=
                    (std::exchange(center, node(slot).world.translation()) - node(slot).world.translation()).norm();
        }
        box = inflated(Bounds(center), radius);
    }
    // Nested scales can overflow; such an object is out of any camera's reach.
    return box.sizes().squaredNorm() + box.min().squaredNorm() < 1e70 ? box : Bounds();
}

const Bvh& SceneData::tree() {
    const std::vector<Slot>& stale = m_outOfTree.list();
    if (stale.empty())
        return m_tree;
    // The margin covers rounding, which would let a ray miss a flat box.
    const auto padded = [this](Slot slot) {
        const Bounds box = restingBounds(slot);
        return box.isEmpty() ? box
                             : inflated(box, 1e-9 * box.sizes().maxCoeff() + 1e-15 * box.min().cwiseAbs().maxCoeff());
    };
    bool rebuild = stale.size() > 16 + m_table.size() / 4;
    for (auto slot = stale.begin(); slot != stale.end() && !rebuild; ++slot) {
        m_tree.update(*slot, padded(*slot));
        rebuild = m_tree.needsRebuild();
    }
    if (rebuild) {
        std::vector<Bvh::Entry> entries;
        entries.reserve(m_table.size());
        for (Slot slot = 1; slot < m_table.size(); ++slot) {
            if (const Bounds box = padded(slot); !box.isEmpty())
                entries.push_back({slot, box});
        }
        m_tree.build(entries);
    }
    m_outOfTree.clear();
    return m_tree;
}

}  // namespace grip3d
