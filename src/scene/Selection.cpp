#include "scene/Selection.h"

namespace grip3d {

const QList<ObjectId>& Selection::objects() {
    if (std::exchange(m_hasRemovedObjects, false))
        m_objects.removeIf([this](ObjectId id) { return !m_table[m_table.find(id)].is(State::Selected); });
    return m_objects;
}

bool Selection::set(const std::vector<Slot>& list) {
    const QList<ObjectId> before = objects();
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
        return false;
    const auto markDirty = [this](Slot slot) { m_changes.markDirty(slot); };
    m_table.setOwnState(lost, State::Selected, false, markDirty);
    m_table.setOwnState(gained, State::Selected, true, markDirty);
    m_objects = after;
    m_changes.nextRevision();
    m_changes.nextSubjectRevision();
    m_changes.requestRepaint();
    return true;
}

}  // namespace grip3d
