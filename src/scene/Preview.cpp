#include "scene/Preview.h"

namespace grip3d {

Preview::Preview(ObjectTable& table, ChangeTracker& changes, std::vector<Slot> objects, Displacement atRest)
    : roots(std::move(objects)), displacement(std::move(atRest)), m_table(table), m_changes(changes) {
    setStates(true);
}

Preview::Preview(ObjectTable& table, ChangeTracker& changes, const std::vector<Slot>& links)
    : roots{links.front()}, chain(links), m_table(table), m_changes(changes) {
    for (const Slot slot : chain)
        poses.push_back(table[slot].transform);
    setStates(true);
}

Transform Preview::transformOf(Slot slot) const {
    return chain.empty() ? displacement.applyTo(m_table[slot], m_table[m_table[slot].parent])
                         : poses[std::ranges::find(chain, slot) - chain.begin()];
}

Preview::~Preview() {
    setStates(false);
}

void Preview::setStates(bool on) {
    const std::vector<Slot>& edited = chain.empty() ? roots : chain;
    m_table.setOwnState(edited, State::Edited, on, [this](Slot slot) { m_changes.markDirty(slot); });
    for (const Slot root : edited) {
        for (Slot slot = m_table[root].parent; slot != rootSlot && m_table[slot].is(State::AboveEdited) != on;
             slot = m_table[slot].parent)
            m_table[slot].states.setFlag(State::AboveEdited, on);
    }
}

}  // namespace grip3d
