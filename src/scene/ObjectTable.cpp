#include "scene/ObjectTable.h"

namespace grip3d {

const ObjectExtras& ObjectRecord::extra() const {
    static const ObjectExtras none;
    return extras ? *extras : none;
}

ObjectExtras& ObjectRecord::editExtra() {
    if (!extras)
        extras.reset(new ObjectExtras);
    return *extras;
}

Slot ObjectTable::insert(ObjectRecord record, Slot parent, Slot before) {
    if (record.id == 0)
        record.id = ++m_lastId;
    Slot slot = size();
    if (m_free.empty()) {
        m_nodes.grow();
    } else {
        slot = m_free.back();
        m_free.pop_back();
    }
    m_pages.resize(m_lastId / pageSize + 1);
    std::unique_ptr<Page>& page = m_pages[record.id / pageSize];
    if (!page)
        page = std::make_unique<Page>();
    page->slotOf[record.id % pageSize] = slot;
    ++page->used;
    static_cast<ObjectRecord&>(m_nodes[slot]) = std::move(record);
    link(slot, parent, before);
    return slot;
}

void ObjectTable::erase(Slot top) {
    unlink(top);
    const size_t firstFreed = m_free.size();
    forSubtree(top, [this](Slot slot) { m_free.push_back(slot); });
    for (size_t i = firstFreed; i < m_free.size(); ++i) {
        Node& node = m_nodes[m_free[i]];
        std::unique_ptr<Page>& page = m_pages[node.id / pageSize];
        page->slotOf[node.id % pageSize] = rootSlot;
        if (--page->used == 0)
            page.reset();
        node = Node();
    }
}

void ObjectTable::move(Slot slot, Slot parent, Slot before) {
    unlink(slot);
    link(slot, parent, before);
}

bool ObjectTable::isWithin(Slot slot, Slot ancestor) const {
    while (slot != ancestor && slot != rootSlot)
        slot = m_nodes[slot].parent;
    return slot == ancestor;
}

Slot ObjectTable::selectableAncestor(Slot slot) const {
    if (m_nodes[slot].is(State::InSealed)) {
        while (m_nodes[m_nodes[slot].parent].is(State::InSealed))
            slot = m_nodes[slot].parent;
    }
    for (Slot above = slot; above != rootSlot; above = m_nodes[above].parent) {
        if (m_nodes[above].extra().joint)
            return above;
    }
    return slot;
}

void ObjectTable::inheritStates(Slot slot) {
    constexpr quint32 inherited = ownStateMask << ownStateCount;
    Node& each = m_nodes[slot];
    const quint32 own = each.states.toInt() & ~inherited;
    each.states = States::fromInt(own | (own & ownStateMask) << ownStateCount |
                                  (m_nodes[each.parent].states.toInt() & inherited));
}

std::vector<Slot> ObjectTable::topmost(const std::vector<Slot>& list) {
    // Marks the descendants of the listed objects. Marked subtrees are skipped, so nothing is visited twice.
    std::vector<Slot> marked;
    const auto markChildren = [&](Slot parent) {
        for (Slot child = m_nodes[parent].firstChild; child != rootSlot && !m_nodes[child].is(State::Marked);
             child = m_nodes[child].next) {
            m_nodes[child].states |= State::Marked;
            marked.push_back(child);
        }
    };
    size_t done = 0;
    for (const Slot slot : list) {
        for (markChildren(slot); done < marked.size(); ++done)
            markChildren(marked[done]);
    }
    std::vector<Slot> result;
    for (const Slot slot : list) {
        if (m_nodes[slot].is(State::Marked))
            continue;
        m_nodes[slot].states |= State::Marked;
        marked.push_back(slot);
        result.push_back(slot);
    }
    for (const Slot slot : marked)
        m_nodes[slot].states.setFlag(State::Marked, false);
    return result;
}

void ObjectTable::link(Slot slot, Slot parent, Slot before) {
    Node& node = m_nodes[slot];
    node.parent = parent;
    node.next = before;
    node.previous = std::exchange(before != rootSlot ? m_nodes[before].previous : m_nodes[parent].lastChild, slot);
    (node.previous != rootSlot ? m_nodes[node.previous].next : m_nodes[parent].firstChild) = slot;
}

void ObjectTable::unlink(Slot slot) {
    const Node& node = m_nodes[slot];
    (node.previous != rootSlot ? m_nodes[node.previous].next : m_nodes[node.parent].firstChild) = node.next;
    (node.next != rootSlot ? m_nodes[node.next].previous : m_nodes[node.parent].lastChild) = node.previous;
}

}  // namespace grip3d
