#include "render/Layers.h"

namespace grip3d {

void LayerLists::move(Slot slot, const Membership& from, const Membership& to) {
    if (from == to)
        return;
    m_moved.insert(slot);
    for (const Membership& each : {from, to}) {
        for (const Group group : {each.group, Group::Selected}) {
            if (each.layer != Layer::None && from.isIn(each.layer, group) != to.isIn(each.layer, group))
                m_staleLists.set(indexOf(each.layer, group));
        }
    }
}

void LayerLists::update(const std::function<const Membership&(Slot)>& membershipOf) {
    std::vector<Slot> moved = m_moved.list();
    if (!std::ranges::is_sorted(moved))
        std::ranges::sort(moved);
    for (const Layer layer : allLayers) {
        for (const Group group : {Group::Opaque, Group::Translucent, Group::Selected}) {
            if (!m_staleLists[indexOf(layer, group)])
                continue;
            std::vector<Slot>& list = m_lists[indexOf(layer, group)];
            std::erase_if(list, [this](Slot slot) { return m_moved.contains(slot); });
            const auto kept = std::ssize(list);
            std::ranges::copy_if(moved, std::back_inserter(list),
                                 [&](Slot slot) { return membershipOf(slot).isIn(layer, group); });
            std::inplace_merge(list.begin(), list.begin() + kept, list.end());
        }
    }
    m_staleLists.reset();
    m_moved.clear();
}

}  // namespace grip3d
