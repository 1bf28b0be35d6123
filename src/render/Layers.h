#pragma once

#include "scene/SlotSet.h"

#include <bitset>
#include <functional>
#include <span>

namespace grip3d {

/// How an object's displayed position is computed.
enum class Layer : quint8 {
    Static,     // does not move, and is drawn into the cached picture
    Animated,   // like Static, but the host keeps changing it, so it is left out of that picture
    Spinning,   // rotated by the vertex shader
    Dragged,    // rotated, then moved, by the vertex shader
    CpuPlaced,  // the CPU computes its matrix every frame
    None
};
constexpr int layerCount = 5;
constexpr std::array movingLayers{Layer::Animated, Layer::Spinning, Layer::CpuPlaced, Layer::Dragged};
/// Those whose objects have their own bounds in the InstanceTable.
constexpr std::span<const Layer> movingLayersButDragged = std::span(movingLayers).first<3>();
constexpr std::array allLayers{Layer::Static, Layer::Animated, Layer::Spinning, Layer::Dragged, Layer::CpuPlaced};

/// The objects of a layer that one pass draws. Each object is in one of the first two.
enum class Group : quint8 { Opaque, Translucent, Selected };
constexpr int groupCount = 3;

/// The lists that an object is in.
struct Membership {
    bool operator==(const Membership&) const = default;
    bool isIn(Layer inLayer, Group inGroup) const {
        return layer == inLayer && (inGroup == Group::Selected ? selected : group == inGroup);
    }

    Layer layer = Layer::None;
    Group group = Group::Opaque;
    bool selected = false;
};

/// The objects of each group of each layer, in the order of their slots.
class LayerLists {
public:
    const std::vector<Slot>& members(Layer layer, Group group) const { return m_lists[indexOf(layer, group)]; }
    /// It takes effect in update().
    void move(Slot slot, const Membership& from, const Membership& to);
    /// Touches only the lists that objects have joined or left.
    void update(const std::function<const Membership&(Slot)>& membershipOf);

private:
    static size_t indexOf(Layer layer, Group group) { return size_t(layer) * groupCount + size_t(group); }

    std::array<std::vector<Slot>, size_t(layerCount) * groupCount> m_lists;
    std::bitset<size_t(layerCount) * groupCount> m_staleLists;
    SlotSet m_moved;
};

}  // namespace grip3d
