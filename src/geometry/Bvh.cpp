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

Bvh::Node::Node() {
    sides[0].fill(Lanes::Constant(nowhere));
    sides[1].fill(Lanes::Constant(-nowhere));
}

Bounds Bvh::Node::box() const {
    return {Vec3(sides[0][0].minCoeff(), sides[0][1].minCoeff(), sides[0][2].minCoeff()),
            Vec3(sides[1][0].maxCoeff(), sides[1][1].maxCoeff(), sides[1][2].maxCoeff())};
}

void Bvh::Node::setBox(int lane, const Bounds& bounds) {
    for (int axis = 0; axis < 3; ++axis) {
        sides[0][axis][lane] = std::min(bounds.min()[axis], nowhere);
        sides[1][axis][lane] = std::max(bounds.max()[axis], -nowhere);
    }
}

Bounds Bvh::bounds() const {
    const Bounds all = m_nodes.empty() ? Bounds() : m_nodes.front().box();
    return all.isEmpty() ? Bounds() : all;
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
    const double toCells = ((1 << 21) - 1) / std::max(centers.sizes().maxCoeff(), 1 / nowhere);
    std::vector<Sorted> sorted;
    sorted.reserve(entries.size());
    for (const Entry& entry : entries) {
        const Vec3 cell = (entry.bounds.center() - centers.min()) * toCells;
        sorted.push_back(
            {spreadBits(quint64(cell.x())) | spreadBits(quint64(cell.y())) << 1 | spreadBits(quint64(cell.z())) << 2,
             &entry});
    }
    std::sort(sorted.begin(), sorted.end(), [](const Sorted& a, const Sorted& b) { return a.code < b.code; });
    m_places.assign(highest + 1, none);
    m_nodes.reserve(entries.size() / 2 + 1);
    buildNode(sorted.data(), sorted.data() + sorted.size());
}

quint32 Bvh::buildNode(const Sorted* begin, const Sorted* end) {
    // Splits where the highest differing bit of the Morton code changes.
    const auto split = [](const Sorted* from, const Sorted* to) {
        if (to - from <= 2 || from->code == (to - 1)->code)
            return from + (to - from) / 2;
        const quint64 bit = std::bit_floor(from->code ^ (to - 1)->code);
        return std::partition_point(from, to, [bit](const Sorted& each) { return !(each.code & bit); });
    };
    const Sorted* middle = end - begin <= 4 ? begin + (end - begin) / 2 : split(begin, end);
    const std::array cuts{begin, split(begin, middle), middle, split(middle, end), end};

    const auto index = quint32(m_nodes.size());
    m_nodes.emplace_back();
    for (int lane = 0; lane < 4; ++lane) {
        const auto count = cuts[lane + 1] - cuts[lane];
        if (count == 1) {
            attach(index * 4 + lane, cuts[lane]->entry->item | leafBit, cuts[lane]->entry->bounds);
        } else if (count > 1) {
            const quint32 child = buildNode(cuts[lane], cuts[lane + 1]);
            attach(index * 4 + lane, child, m_nodes[child].box());
        }
    }
    return index;
}

void Bvh::attach(quint32 place, quint32 child, const Bounds& bounds) {
    m_nodes[place / 4].children[place % 4] = child;
    m_nodes[place / 4].setBox(int(place % 4), bounds);
    if (child != none)
        (child & leafBit ? m_places[child & ~leafBit] : m_nodes[child].place) = place;
}

void Bvh::update(Item item, const Bounds& bounds) {
    if (item >= m_places.size())
        m_places.resize(item + 1, none);
    if (const quint32 place = m_places[item]; place != none) {
        const Bounds neighbourhood = m_nodes[place / 4].box();
        const bool stays =
            !bounds.isEmpty() && edgeLengthSum(neighbourhood.merged(bounds)) <= 2 * edgeLengthSum(neighbourhood);
        m_places[item] = none;
        attach(place, stays ? item | leafBit : none, stays ? bounds : Bounds());
        refitAbove(place / 4);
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
        const quint32 place = index * 4 + best;
        const quint32 child = m_nodes[index].children[best];
        if (child == none) {
            attach(place, item | leafBit, bounds);
            return refitAbove(index);
        }
        if (child & leafBit) {
            const Bounds box = m_nodes[index].box(best);
            const auto pair = quint32(m_nodes.size());
            m_nodes.emplace_back();
            attach(pair * 4, child, box);
            attach(pair * 4 + 1, item | leafBit, bounds);
            attach(place, pair, box);
            return refitAbove(pair);
        }
        index = child;
    }
}

void Bvh::refitAbove(quint32 node) {
    for (quint32 place = m_nodes[node].place; place != none; place = m_nodes[node].place) {
        const Bounds now = m_nodes[node].box();
        node = place / 4;
        const Bounds before = m_nodes[node].box(int(place % 4));
        if (now.min() == before.min() && now.max() == before.max())
            return;
        m_nodes[node].setBox(int(place % 4), now);
    }
}

}  // namespace grip3d
