#include "scene/SceneData.h"

#include "base/Misuse.h"
#include "scene/Attributes.h"

#include <QVarLengthArray>
#include <ranges>

namespace grip3d {

namespace {

constexpr States movingStates = State::InEdited | State::InSpinning;
constexpr States subjectStates = State::InSelected | State::InEdited;

}  // namespace

SceneData::SceneData(Scene* scene) : m_clock([this] { m_changes.notifyViews(); }), m_signals(scene, m_changes) {}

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
    m_census.add(m_table[slot]);
    refresh(slot);
    m_signals.added(m_table[slot].id);
    return slot;
}

void SceneData::erase(Slot top) {
    settle();
    m_changes.nextRevision();
    m_table.forSubtree(top, [this](Slot slot) {
        const Node& gone = m_table[slot];
        if (gone.states.testAnyFlags(subjectStates))
            m_changes.nextSubjectRevision();
        if (gone.is(State::Selected)) {
            m_selection.noteRemoval();
            m_signals.selectionChanged();
        }
        if (m_elements.removeObject(gone.id))
            m_signals.elementsChanged();
        m_census.remove(gone);
        m_clock.remove(gone);
        m_signals.removed(gone.id);
        m_index.invalidate(slot);
        m_changes.markDirty(slot);
    });
    m_table.erase(top);
}

void SceneData::move(Slot slot, Slot parent, Slot before, const Transform& transform) {
    if (const std::optional<PlacedJoint> placed = jointOf(slot))
        m_table[slot].editExtra().joint = storedJoint(placed->joint(), transform, placed->value());
    m_table.move(slot, parent, before);
    m_signals.reparented(m_table[slot].id);
    change(slot, ChangeScope::Subtree, [&](Node& moved) { moved.transform = transform; });
}

void SceneData::refreshOne(Slot slot) {
    Node& each = m_table[slot];
    const States before = each.states;
    each.world =
        each.parent == rootSlot ? each.transform.matrix() : m_table[each.parent].world * each.transform.matrix();
    each.shownOpacity = m_table[each.parent].shownOpacity * float(each.extra().opacity);
    m_index.invalidate(slot);
    m_table.inheritStates(slot);
    m_changes.markDirty(slot);
    m_changes.nextRevision();
    if ((before | each.states).testAnyFlags(subjectStates))
        m_changes.nextSubjectRevision();
}

void SceneData::refresh(Slot top) {
    m_table.forSubtree(top, [this](Slot slot) { refreshOne(slot); });
}

void SceneData::propagate(Slot slot, ChangeScope scope) {
    switch (scope) {
    case ChangeScope::Data: break;
    case ChangeScope::Record: m_changes.markDirty(slot); break;
    case ChangeScope::Subtree: refresh(slot); break;
    case ChangeScope::Placement:
        refreshOne(slot);
        if (m_table[slot].firstChild != rootSlot)
            m_movedParents.push_back(slot);
        // Without a reader, the list would grow for ever.
        if (m_movedParents.size() > m_table.size())
            settle();
    }
}

void SceneData::settle() {
    // The views have been told already, and may be painting.
    const bool neededRepaint = m_changes.needsRepaint();
    for (const Slot top : m_table.topmost(std::exchange(m_movedParents, {})))
        refresh(top);
    if (!neededRepaint)
        m_changes.withdrawRepaint();
}

void SceneData::setSelection(const std::vector<Slot>& list) {
    if (!m_selection.set(list))
        return;
    ++m_selectionRevision;
    m_signals.selectionChanged();
}

void SceneData::setSelectedElements(const QList<Element>& list) {
    if (!m_elements.set(list))
        return;
    m_changes.requestRepaint();
    m_signals.elementsChanged();
}

void SceneData::beginPreview(std::vector<Slot> roots, const Displacement& atRest) {
    settle();
    m_preview.emplace(m_table, m_changes, std::move(roots), atRest);
    m_previewLayout = {};
    m_shown = {};
}

void SceneData::setDisplacement(const Displacement& displacement) {
    m_preview.value().displacement = displacement;
    m_changes.requestRepaint();
    previewChanged();
}

void SceneData::beginPosePreview(const std::vector<Slot>& chain) {
    settle();
    m_preview.emplace(m_table, m_changes, chain);
    m_previewLayout = {};
    m_shown = {};
}

void SceneData::setPoses(std::vector<Transform> poses) {
    m_preview.value().poses = std::move(poses);
    m_changes.requestRepaint();
    previewChanged();
}

void SceneData::endPreview() {
    m_preview.reset();
    previewChanged();
}

void SceneData::previewChanged() {
    m_shown = {};
    m_signals.previewChanged();
}

const PreviewLayout& SceneData::previewLayout() {
    m_previewLayout.update(*this);
    return m_previewLayout;
}

void SceneData::cancelEditAt(Slot slot) {
    if (record(slot).states.testAnyFlags(State::Edited | State::AboveEdited))
        m_editLock.cancelEdit();
}

Transform SceneData::shownTransform(Slot slot) const {
    const ObjectRecord& each = record(slot);
    return m_preview && each.is(State::Edited) ? m_preview->transformOf(slot) : each.transform;
}

AffineMatrix SceneData::worldBelow(const AffineMatrix& parent, const Node& child, const Transform& local) const {
    AffineMatrix world = parent * local.matrix();
    if (const std::optional<Spin>& spin = child.extra().spin)
        world.linear() = rotationAbout(spinAxis(*spin, local, parent.linear()),
                                       spin->phase + spin->radiansPerSecond * m_clock.time()) *
                         Mat3(world.linear());
    return world;
}

AffineMatrix SceneData::shownWorld(Slot slot) const {
    if (const std::pair now(changes().revision(), m_clock.time()); now != m_shown.revisionAndTime)
        m_shown = {now, {}};
    QVarLengthArray<Slot, 16> moving;
    for (; node(slot).states.testAnyFlags(movingStates) && !m_shown.worlds.contains(slot); slot = node(slot).parent)
        moving.append(slot);
    AffineMatrix world = node(slot).states.testAnyFlags(movingStates) ? m_shown.worlds.at(slot) : node(slot).world;
    for (const Slot each : moving | std::views::reverse) {
        world = worldBelow(world, node(each), shownTransform(each));
        if (node(each).firstChild != rootSlot)
            m_shown.worlds.emplace(each, world);
    }
    return world;
}

AffineMatrix SceneData::worldIn(const Pose& pose, Slot slot) const {
    QVarLengthArray<Slot, 16> moving;
    for (; node(slot).states.testAnyFlags(movingStates); slot = node(slot).parent)
        moving.append(slot);
    AffineMatrix world = node(slot).world;
    for (const Slot each : moving | std::views::reverse)
        world = worldBelow(world, node(each), node(each).is(State::Edited) ? pose(each) : node(each).transform);
    return world;
}

}  // namespace grip3d
