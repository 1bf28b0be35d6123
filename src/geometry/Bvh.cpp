#include "geometry/Bvh.h"

#include <algorithm>
#include <bit>

namespace grip3d {
namespace {

// Puts two zero bits between each of the low 21.
quint64 spreadBits(quint64 value) {
    value = (value | value << 32) & 0x1f00000000ffffULL;
    value = (value | value << 16) & 0x1f0000ff0000ffULL;
    value = (value | value << 8) & 0x100f00f00f00f00fULL;
    value = (value | value << 4) & 0x10c30c30c30c30c3ULL;
    return (value | value << 2) & 0x1249249249249249ULL;
}

double edgeLengthSum(const Bounds& bounds) {
    return bounds.sizes().sum();
}

}  // namespace

// An item's position along the Morton curve, which keeps neighbours in space close together.
struct Bvh::MortonKey {
    static std::vector<MortonKey> sorted(size_t count, const CenterOf& centerOf, const Bounds& bounds) {
        const double toCells = ((1 << 21) - 1) / std::max(bounds.sizes().maxCoeff(), 1 / farAway);
        std::vector<MortonKey> keys;
        keys.reserve(count);
        for (quint32 index = 0; index < count; ++index) {
            const Vec3 cell = (centerOf(index) - bounds.min()) * toCells;
            const auto bits = [&](int axis) { return spreadBits(quint64(cell[axis])) << axis; };
            keys.push_back({bits(0) | bits(1) | bits(2), index});
        }
        std::sort(keys.begin(), keys.end(), [](const MortonKey& a, const MortonKey& b) { return a.code < b.code; });
        return keys;
    }

    // Splits sorted keys where the highest differing bit changes, or in the middle if they are all equal.
    static const MortonKey* split(const MortonKey* begin, const MortonKey* end) {
        if (end - begin <= 2 || begin->code == (end - 1)->code)
            return begin + (end - begin) / 2;
        const quint64 bit = std::bit_floor(begin->code ^ (end - 1)->code);
        return std::partition_point(begin, end, [bit](const MortonKey& each) { return !(each.code & bit); });
    }

    quint64 code;
    quint32 index;
};

Bvh::Node::Node() {
    sides[0].fill(Lanes::Constant(farAway));
    sides[1].fill(Lanes::Constant(-farAway));
}

Bounds Bvh::Node::box() const {
    return {Vec3(sides[0][0].minCoeff(), sides[0][1].minCoeff(), sides[0][2].minCoeff()),
            Vec3(sides[1][0].maxCoeff(), sides[1][1].maxCoeff(), sides[1][2].maxCoeff())};
}

void Bvh::Node::setBox(int lane, const Bounds& bounds) {
    for (int axis = 0; axis < 3; ++axis) {
        sides[0][axis][lane] = std::min(bounds.min()[axis], farAway);
        sides[1][axis][lane] = std::max(bounds.max()[axis], -farAway);
    }
}

Bounds Bvh::bounds() const {
    const Bounds all = m_nodes.empty() ? Bounds() : m_nodes.front().box();
    return all.isEmpty() ? Bounds() : all;
}

Bvh::Clusters Bvh::cluster(size_t count, const CenterOf& centerOf, const Bounds& bounds, size_t maxSize) {
    const std::vector<MortonKey> keys = MortonKey::sorted(count, centerOf, bounds);
    Clusters clusters;
    clusters.items.reserve(count);
    for (const MortonKey& key : keys)
        clusters.items.push_back(key.index);
    // Cutting after every `maxSize` items would give huge boxes wherever the curve jumps.
    std::vector<const MortonKey*> ends{keys.data() + count};
    while (clusters.starts.back() < count) {
        const MortonKey* begin = keys.data() + clusters.starts.back();
        while (size_t(ends.back() - begin) > maxSize)
            ends.push_back(MortonKey::split(begin, ends.back()));
        clusters.starts.push_back(quint32(ends.back() - keys.data()));
        ends.pop_back();
    }
    clusters.starts.shrink_to_fit();
    return clusters;
}

void Bvh::build(const std::vector<Entry>& entries) {
    *this = Bvh();
    m_builtSize = entries.size();
    if (entries.empty())
        return;
    Bounds centers;
    Item highest = 0;
    for (const Entry& entry : entries) {
        centers.extend(entry.bounds.center());
        highest = std::max(highest, entry.item);
    }
    const auto centerOf = [&](Item index) -> Vec3 { return entries[index].bounds.center(); };
    const std::vector<MortonKey> keys = MortonKey::sorted(entries.size(), centerOf, centers);
    m_itemSlots.assign(highest + 1, none);
    m_nodes.reserve(entries.size() / 2 + 1);
    buildNode(entries, keys.data(), keys.data() + keys.size());
}

quint32 Bvh::buildNode(const std::vector<Entry>& entries, const MortonKey* begin, const MortonKey* end) {
    const MortonKey* middle = end - begin <= 4 ? begin + (end - begin) / 2 : MortonKey::split(begin, end);
    const std::array cuts{begin, MortonKey::split(begin, middle), middle, MortonKey::split(middle, end), end};

    const auto index = quint32(m_nodes.size());
    m_nodes.emplace_back();
    for (int lane = 0; lane < 4; ++lane) {
        const auto count = cuts[lane + 1] - cuts[lane];
        if (count == 1) {
            const Entry& entry = entries[cuts[lane]->index];
            attach(index * 4 + lane, entry.item | leafBit, entry.bounds);
        } else if (count > 1) {
            const quint32 child = buildNode(entries, cuts[lane], cuts[lane + 1]);
            attach(index * 4 + lane, child, m_nodes[child].box());
        }
    }
    return index;
}

void Bvh::attach(quint32 slot, quint32 child, const Bounds& bounds) {
    m_nodes[slot / 4].children[slot % 4] = child;
    m_nodes[slot / 4].setBox(int(slot % 4), bounds);
    if (child != none)
        (child & leafBit ? m_itemSlots[child & ~leafBit] : m_nodes[child].parentSlot) = slot;
}

void Bvh::update(Item item, const Bounds& bounds) {
    if (item >= m_itemSlots.size())
        m_itemSlots.resize(item + 1, none);
    if (const quint32 slot = m_itemSlots[item]; slot != none) {
        const Bounds neighbourhood = m_nodes[slot / 4].box();
        const bool stays =
            !bounds.isEmpty() && edgeLengthSum(neighbourhood.merged(bounds)) <= 2 * edgeLengthSum(neighbourhood);
        m_itemSlots[item] = none;
        attach(slot, stays ? item | leafBit : none, stays ? bounds : Bounds());
        refitAbove(slot / 4);
        if (stays)
            return;
    }
    if (!bounds.isEmpty())
        insert(item, bounds);
}

void Bvh::insert(Item item, const Bounds& bounds) {
    if (m_nodes.empty())
        m_nodes.emplace_back();
    ++m_insertions;
    quint32 index = 0;
    for (int depth = 1;; ++depth) {
        m_deepestInsertion = std::max(m_deepestInsertion, depth);
        int best = 0;
        double leastCost = infinity;
        for (int lane = 0; lane < 4; ++lane) {
            const Bounds box = m_nodes[index].box(lane);
            // A free lane wins a tie, or equal boxes would pile up in a chain.
            const double cost = box.isEmpty() ? 0.99 * edgeLengthSum(bounds)
                                              : 2 * edgeLengthSum(box.merged(bounds)) - edgeLengthSum(box);
            if (cost < leastCost) {
                leastCost = cost;
                best = lane;
            }
        }
        const quint32 slot = index * 4 + best;
        const quint32 child = m_nodes[index].children[best];
        if (child == none) {
            attach(slot, item | leafBit, bounds);
            return refitAbove(index);
        }
        if (child & leafBit) {
            const Bounds box = m_nodes[index].box(best);
            const auto pair = quint32(m_nodes.size());
            m_nodes.emplace_back();
            attach(pair * 4, child, box);
            attach(pair * 4 + 1, item | leafBit, bounds);
            attach(slot, pair, box);
            return refitAbove(pair);
        }
        index = child;
    }
}

void Bvh::refitAbove(quint32 node) {
    for (quint32 slot = m_nodes[node].parentSlot; slot != none; slot = m_nodes[node].parentSlot) {
        const Bounds now = m_nodes[node].box();
        node = slot / 4;
        const Bounds before = m_nodes[node].box(int(slot % 4));
        if (now.min() == before.min() && now.max() == before.max())
            return;
        m_nodes[node].setBox(int(slot % 4), now);
    }
}

}  // namespace grip3d
