#pragma once

#include "scene/ObjectTable.h"

namespace grip3d {

/// The objects that have changed since a cache was last brought up to date.
class SlotSet {
public:
    void insert(Slot slot) {
        if (slot >= m_contains.size())
            m_contains.resize(2 * size_t(slot) + 1, 0);
        if (!std::exchange(m_contains[slot], 1))
            m_list.push_back(slot);
    }
    void clear() {
        for (const Slot slot : m_list)
            m_contains[slot] = 0;
        m_list.clear();
    }
    bool contains(Slot slot) const { return slot < m_contains.size() && m_contains[slot]; }
    const std::vector<Slot>& list() const { return m_list; }

private:
    std::vector<char> m_contains;
    std::vector<Slot> m_list;
};

}  // namespace grip3d
