#pragma once

#include "model/contact/NodeGaps.h"

#include <QVarLengthArray>

namespace grip3d {

/// How much more work a search may do. The unit is one test of two nodes, which takes about 0.2 µs. Counting work and
/// not time makes results repeatable.
struct WorkBudget {
    bool isSpent() const { return left < 0; }

    qint64 left = std::numeric_limits<qint64>::max();
};

/// Walks the trees of two bodies together.
class PairWalk {
public:
    using Node = ContactTree::Node;
    using Side = NodeGaps::Side;

    PairWalk(const Body& first, const AffineMatrix& start, const AffineMatrix& end, const Body& second,
             const AffineMatrix& place)
        : m_first(first),
          m_second(second),
          m_gaps(first, start, end, second, place),
          m_sizeRatio(start.linear().norm() / place.linear().norm()) {}

    const NodeGaps& gaps() const { return m_gaps; }

    /// Visits the pairs of leaves that cost less than `bound`, cheapest first. Costs below zero count as zero. `visit`
    /// may lower `bound`.
    template <typename Cost, typename Visit>
    void run(Cost costOf, const double& bound, WorkBudget& budget, Visit visit) const {
        const Node *firstNodes = m_first.tree->nodes.data(), *secondNodes = m_second.tree->nodes.data();
        const auto own = [&](quint32 i) { return Side{firstNodes[i], firstNodes[i].volumeAt(m_first.inset)}; };
        const auto other = [&](quint32 i) { return Side{secondNodes[i], secondNodes[i].volumeAt(m_second.inset)}; };
        // Pairs that cost no more than their parent skip the heap.
        QVarLengthArray<Open, 256> heap;
        QVarLengthArray<Open, 64> stack{{0, 0, 0}};
        if (!(costOf(own(0), other(0)) < bound))
            return;
        while (!budget.isSpent() && !(stack.isEmpty() && heap.isEmpty())) {
            if (stack.isEmpty()) {
                std::ranges::pop_heap(heap, std::greater(), &Open::cost);
                stack.append(heap.last());
                heap.removeLast();
            }
            const Open next = stack.last();
            stack.removeLast();
            if (!(next.cost < bound))
                return;
            const Node &a = firstNodes[next.a], &b = secondNodes[next.b];
            if (a.count > 0 && b.count > 0) {
                budget.left -= a.count * b.count / 2 + 1;
                visit(a, b);
                continue;
            }
            const bool splitsFirst =
                b.count > 0 || (a.count == 0 && a.volume.half.norm() * m_sizeRatio > b.volume.half.norm());
            budget.left -= 2;
            for (const quint32 child : {(splitsFirst ? next.a : next.b) + 1, (splitsFirst ? a : b).first}) {
                Open pair{0, splitsFirst ? child : next.a, splitsFirst ? next.b : child};
                pair.cost = std::max(next.cost, costOf(own(pair.a), other(pair.b)));
                if (pair.cost == next.cost) {
                    stack.append(pair);
                } else if (pair.cost < bound) {
                    heap.append(pair);
                    std::ranges::push_heap(heap, std::greater(), &Open::cost);
                }
            }
        }
    }

private:
    struct Open {
        double cost;
        quint32 a, b;
    };

    const Body &m_first, &m_second;
    NodeGaps m_gaps;
    double m_sizeRatio;
};

}  // namespace grip3d
