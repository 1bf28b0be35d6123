#pragma once

#include "geometry/Math.h"

#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <vector>

namespace grip3d {

/// A ray with a radius that grows along it: what a circle on screen covers. The radius may shrink during a search.
struct Beam {
    double radius = 0;
    double spread = 0;
};

/// A four-way bounding volume hierarchy (BVH) in doubles, over items numbered from 0. It is built in bulk from Morton
/// codes and updated item by item.
class GRIP3D_PRIVATE_EXPORT Bvh {
public:
    using Item = quint32;
    struct Entry {
        Item item;
        Bounds bounds;
    };

    /// Items in groups of neighbours. A tree with one group per leaf is much smaller than one with an item per leaf.
    struct Clusters {
        size_t size() const { return starts.size() - 1; }
        std::span<const Item> operator[](size_t index) const {
            return std::span(items).subspan(starts[index], starts[index + 1] - starts[index]);
        }

        std::vector<Item> items;
        std::vector<quint32> starts{0};  // where each cluster starts in `items`, and where the last one ends
    };
    using CenterOf = std::function<Vec3(Item)>;

    /// Groups `count` items into clusters of at most `maxSize`. Their centres must lie in `bounds`.
    static Clusters cluster(size_t count, const CenterOf& centerOf, const Bounds& bounds, size_t maxSize);

    void build(const std::vector<Entry>& entries);
    /// Inserts or moves an item. Empty bounds remove it.
    void update(Item item, const Bounds& bounds);
    /// Whether updates have degraded the tree so much that a rebuild is worthwhile.
    bool needsRebuild() const { return m_insertions > 64 + m_builtSize || m_deepestInsertion > 48; }
    Bounds bounds() const;

    /// Visits the items whose boxes the ray hits before `reach`, roughly nearest first. `visit` may lower `reach`.
    template <typename Visit>
    void cast(const Ray& ray, const double& reach, Visit visit) const {
        traverse(ray, reach, [](const Node&) { return 0.0; }, visit);
    }

    /// Likewise for the boxes that a beam around the ray may touch.
    template <typename Visit>
    void sweep(const Ray& ray, const Beam& beam, const double& reach, Visit visit) const {
        const Vec3 forward = ray.direction / ray.direction.squaredNorm();
        const auto margin = [&](const Node& node) {
            Lanes farthest = Lanes::Zero();
            for (int axis = 0; axis < 3; ++axis)
                farthest += (node.sides[forward[axis] > 0][axis] - ray.origin[axis]) * forward[axis];
            return Lanes(beam.radius + beam.spread * farthest.max(0.0));
        };
        traverse(ray, reach, margin, visit);
    }

    /// Visits the items whose boxes cost less than `bound`, roughly cheapest first. A box must not cost more than
    /// a box inside it. `visit` gets the item and its cost, and may lower `bound`.
    template <typename Cost, typename Visit>
    void search(const Cost& costOf, const double& bound, Visit visit) const {
        std::vector<std::pair<double, quint32>> open(m_nodes.empty() ? 0 : 1, {-infinity, 0});
        while (!open.empty()) {
            const auto [cost, next] = open.back();
            open.pop_back();
            if (!(cost < bound))
                continue;
            if (next & leafBit) {
                visit(next & ~leafBit, cost);
                continue;
            }
            const size_t first = open.size();
            for (int lane = 0; lane < 4; ++lane) {
                if (const Bounds box = m_nodes[next].box(lane); !box.isEmpty())
                    open.emplace_back(costOf(box), m_nodes[next].children[lane]);
            }
            std::sort(open.begin() + first, open.end(), std::greater());
        }
    }

private:
    using Lanes = Eigen::Array<double, 4, 1, Eigen::DontAlign>;
    static constexpr quint32 leafBit = 1U << 31;
    static constexpr quint32 none = ~0U;
    // Far beyond any object, yet small enough that the ray test does not overflow.
    static constexpr double farAway = 1e100;
    // A build adds at most 21 levels for position and 16 for ties; insertions stop at maxDepth.
    static constexpr int maxDepth = 64;

    struct Node {
        Node();
        Bounds box(int lane) const {
            return {Vec3(sides[0][0][lane], sides[0][1][lane], sides[0][2][lane]),
                    Vec3(sides[1][0][lane], sides[1][1][lane], sides[1][2][lane])};
        }
        Bounds box() const;
        void setBox(int lane, const Bounds& bounds);

        std::array<std::array<Lanes, 3>, 2> sides;  // low and high, by axis
        std::array<quint32, 4> children{none, none, none, none};
        quint32 parentSlot = none;  // a slot is a node's index * 4 + a lane
    };
    struct MortonKey;

    template <typename Margin, typename Visit>
    void traverse(const Ray& ray, const double& reach, Margin marginOf, Visit visit) const {
        if (m_nodes.empty())
            return;
        std::array<double, 3> inverse{};
        for (int axis = 0; axis < 3; ++axis)
            inverse[axis] = std::clamp(1 / ray.direction[axis], -farAway, farAway);
        struct Open {
            double distance;
            quint32 child;
        };
        std::array<Open, 3 * maxDepth + 8> open;
        open[0] = {0, 0};
        for (int size = 1; size > 0;) {
            const Open next = open[--size];
            if (next.distance > reach)
                continue;
            if (next.child & leafBit) {
                visit(next.child & ~leafBit);
                continue;
            }
            const Node& node = m_nodes[next.child];
            const auto margin = marginOf(node);
            Lanes enter = Lanes::Zero();
            Lanes leave = Lanes::Constant(reach);
            for (int axis = 0; axis < 3; ++axis) {
                const bool backwards = inverse[axis] < 0;
                Lanes in = (node.sides[backwards][axis] - ray.origin[axis]) * inverse[axis];
                Lanes out = (node.sides[!backwards][axis] - ray.origin[axis]) * inverse[axis];
                if constexpr (!std::is_same_v<decltype(margin), const double>) {
                    in -= margin * std::abs(inverse[axis]);
                    out += margin * std::abs(inverse[axis]);
                }
                enter = enter.max(in);
                leave = leave.min(out);
            }
            const int first = size;
            for (int lane = 0; lane < 4; ++lane) {
                if (!(enter[lane] <= leave[lane]) || node.children[lane] == none)
                    continue;
                int at = size++;
                for (; at > first && open[at - 1].distance < enter[lane]; --at)
                    open[at] = open[at - 1];
                open[at] = {enter[lane], node.children[lane]};
            }
        }
    }

    quint32 buildNode(const std::vector<Entry>& entries, const MortonKey* begin, const MortonKey* end);
    void attach(quint32 slot, quint32 child, const Bounds& bounds);
    void insert(Item item, const Bounds& bounds);
    void refitAbove(quint32 node);

    std::vector<Node> m_nodes;
    std::vector<quint32> m_itemSlots;  // by item
    size_t m_builtSize = 0;
    size_t m_insertions = 0;
    int m_deepestInsertion = 0;
};

}  // namespace grip3d
