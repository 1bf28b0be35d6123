#include "scene/SceneData.h"

#include "base/Misuse.h"
#include "scene/Attributes.h"

#include <QVarLengthArray>

namespace grip3d {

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
    m_changes.nextRevision();
    m_table.forSubtree(top, [this](Slot slot) {
        const Node& gone = m_table[slot];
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
    setTransform(slot, transform);
}

void SceneData::refresh(Slot top) {
    m_changes.nextRevision();
    m_table.forSubtree(top, [this](Slot slot) {
        Node& each = m_table[slot];
        each.world =
            each.parent == rootSlot ? each.transform.matrix() : m_table[each.parent].world * each.transform.matrix();
        each.shownOpacity = m_table[each.parent].shownOpacity * float(each.extra().opacity);
        m_index.invalidate(slot);
        m_table.inheritStates(slot);
        m_changes.markDirty(slot);
    });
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
    m_preview.emplace(m_table, m_changes, std::move(roots), atRest);
    m_previewLayout = {};
}

void SceneData::setDisplacement(const Displacement& displacement) {
    m_preview.value().displacement = displacement;
    m_changes.requestRepaint();
    m_signals.previewChanged();
}

void SceneData::beginPosePreview(const std::vector<Slot>& chain) {
    m_preview.emplace(m_table, m_changes, chain);
    m_previewLayout = {};
}

void SceneData::setPoses(std::vector<Transform> poses) {
    m_preview.value().poses = std::move(poses);
    m_changes.requestRepaint();
    m_signals.previewChanged();
}

void SceneData::endPreview() {
    m_preview.reset();
    m_signals.previewChanged();
}

const PreviewLayout& SceneData::previewLayout() {
    m_previewLayout.update(*this);
    return m_previewLayout;
}

void SceneData::cancelEditAt(Slot slot) {
    if (node(slot).states.testAnyFlags(State::Edited | State::AboveEdited))
        m_editLock.cancelEdit();
}

Transform SceneData::shownTransform(Slot slot) const {
    const Node& each = node(slot);
    return m_preview && each.is(State::Edited) ? m_preview->transformOf(slot) : each.transform;
}

AffineMatrix SceneData::shownWorld(Slot slot) const {
    return worldIn([this](Slot edited) { return shownTransform(edited); }, slot);
}

AffineMatrix SceneData::worldIn(const Pose& pose, Slot slot) const {
    QVarLengthArray<Slot, 16> moving;
    for (; node(slot).states.testAnyFlags(State::InEdited | State::InSpinning); slot = node(slot).parent)
        moving.append(slot);
    AffineMatrix world = node(slot).world;
    for (; !moving.isEmpty(); moving.removeLast()) {
        const Transform local =
            node(moving.last()).is(State::Edited) ? pose(moving.last()) : node(moving.last()).transform;
        const Mat3 outer = world.linear();
        world = world * local.matrix();
        if (const std::optional<Spin>& spin = node(moving.last()).extra().spin)
            world.linear() =
                rotationAbout(spinAxis(*spin, local, outer), spin->phase + spin->radiansPerSecond * m_clock.time()) *
                Mat3(world.linear());
    }
    return world;
}

}  // namespace grip3d
