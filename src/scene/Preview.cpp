#include "scene/Preview.h"

namespace grip3d {

Preview::Preview(ObjectTable& table, ChangeTracker& changes, std::vector<Slot> objects, Displacement atRest)
    : roots(std::move(objects)), displacement(std::move(atRest)), m_table(table), m_changes(changes) {
    setStates(true);
}

Preview::~Preview() {
    setStates(false);
}

void Preview::setStates(bool on) {
    m_table.setOwnState(roots, State::Edited, on, [this](Slot slot) { m_changes.markDirty(slot); });
    for (const Slot root : roots) {
        for (Slot slot = m_table[root].parent; slot != rootSlot && m_table[slot].is(State::AboveEdited) != on;
             slot = m_table[slot].parent)
            m_table[slot].states.setFlag(State::AboveEdited, on);
    }
}

}  // namespace grip3d
