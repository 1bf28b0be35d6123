#pragma once

#include "model/contact/Body.h"

#include <QVarLengthArray>

namespace grip3d {

/// How much more work a search may do. The unit is one test of two nodes, which takes about 0.1 µs. Counting work and
/// not time makes results repeatable.
struct WorkBudget {
    bool isSpent() const { return left < 0; }

    qint64 left = std::numeric_limits<qint64>::max();
};

/// The times at which two moving shapes may meet.
struct MeetingTimes {
    /// Leaves out the times at which a gap between them is open. It is given at the times 0 and 1, and is linear
    /// between.
    void clip(double atStart, double atEnd) {
        if (atStart > 0)
            enter = std::max(enter, atEnd > 0 ? infinity : atStart / (atStart - atEnd));
        else if (atEnd > 0)
            leave = std::min(leave, atStart / (atStart - atEnd));
    }

    double enter, leave;
};

/// An affine matrix in plain scalars.
struct PlainMatrix {
    using Vector = Triple<double>;

    explicit PlainMatrix(const AffineMatrix& matrix)
        : rows{Vector::of(matrix.matrix().row(0)), Vector::of(matrix.matrix().row(1)),
               Vector::of(matrix.matrix().row(2))},
          translation(Vector::of(matrix.translation())) {}

    Vector operator*(const Vector& point) const {
        return Vector{rows[0].dot(point), rows[1].dot(point), rows[2].dot(point)} + translation;
    }
    Corners operator*(const Corners& triangle) const {
        return {*this * triangle[0], *this * triangle[1], *this * triangle[2]};
    }
    /// Multiplies by the transpose, which takes an axis of the result's space back to that of the argument.
    Vector pullBack(const Vector& axis) const { return rows[0] * axis.x + rows[1] * axis.y + rows[2] * axis.z; }

    std::array<Vector, 3> rows;
    Vector translation;
};

/// Walks the trees of two bodies together. Each vertex of the first may move in a straight line, from where the matrix
/// `start` puts it at time 0 to where `end` puts it at time 1.
class PairWalk {
public:
    using Vector = Triple<double>;
    using Node = ContactTree::Node;
    struct Interval {
        double low, high;
    };
    /// Where two nodes lie along a unit axis.
    struct Shadows {
        Interval atStart, atEnd, second;
    };
    enum class Movement { None, Linear };

    PairWalk(const Body& first, const AffineMatrix& start, const AffineMatrix& end, const Body& second,
             const AffineMatrix& place)
        : m_first(first),
          m_second(second),
          m_start(start),
          m_end(end),
          m_place(place),
          m_fromStart(start.inverse()),
          m_fromPlace(place.inverse()),
          m_sizeRatio(largestStretch(start.linear()) / largestStretch(place.linear())) {
        for (size_t i = 0; i < 3; ++i) {
            m_boxAxes[i] = axisAlong(m_fromPlace.rows[i]);
            m_boxAxes[3 + i] = axisAlong(m_fromStart.rows[i]);
        }
    }

    Corners startOf(size_t triangle) const { return m_start * m_first.triangle(triangle); }
    Corners endOf(size_t triangle) const { return m_end * m_first.triangle(triangle); }
    Corners secondOf(size_t triangle) const { return m_place * m_second.triangle(triangle); }
    Vector between(const Node& a, const Node& b) const { return m_start * a.center - m_place * b.center; }

    /// Calls `use` with the shadows on each axis that may separate two nodes, until it returns false.
    template <Movement movement, typename Use>
    bool forEachAxis(const Node& a, const Node& b, Use use) const {
        for (const Axis& axis : m_boxAxes) {
            const Interval atStart = boxShadow(a, m_first.inset, axis.atStart);
            if (!use(Shadows{atStart, movement == Movement::Linear ? boxShadow(a, m_first.inset, axis.atEnd) : atStart,
                             boxShadow(b, m_second.inset, axis.second)}))
                return false;
        }
        return use(shadowsAlong<movement>(m_fromPlace.pullBack(b.normal), a, b)) &&
               use(shadowsAlong<movement>(m_fromStart.pullBack(a.normal), a, b));
    }

    template <Movement movement>
    Shadows shadowsAlong(const Vector& direction, const Node& a, const Node& b) const {
        const Axis axis = axisAlong(direction);
        const Interval atStart = shadow(a, m_first.inset, axis.atStart);
        return {atStart, movement == Movement::Linear ? shadow(a, m_first.inset, axis.atEnd) : atStart,
                shadow(b, m_second.inset, axis.second)};
    }

    /// Visits the pairs of leaves that cost less than `bound`, roughly cheapest first. `visit` may lower `bound`.
    template <typename Cost, typename Visit>
    void run(Cost costOf, const double& bound, WorkBudget& budget, Visit visit) const {
        struct Open {
            double cost;
            quint32 a, b;
        };
        const std::vector<Node>&firstNodes = m_first.tree->nodes, &secondNodes = m_second.tree->nodes;
        const auto opened = [&](quint32 a, quint32 b) { return Open{costOf(firstNodes[a], secondNodes[b]), a, b}; };
        QVarLengthArray<Open, 128> open{opened(0, 0)};
        while (!open.isEmpty() && !budget.isSpent()) {
            const Open next = open.last();
            open.removeLast();
            if (!(next.cost < bound))
                continue;
            const Node &a = firstNodes[next.a], &b = secondNodes[next.b];
            if (a.count > 0 && b.count > 0) {
                budget.left -= a.count * b.count / 2 + 1;
                visit(a, b);
                continue;
            }
            const bool splitsFirst =
                b.count > 0 || (a.count == 0 && a.half.dot(a.half) * m_sizeRatio * m_sizeRatio > b.half.dot(b.half));
            const Open one = splitsFirst ? opened(next.a + 1, next.b) : opened(next.a, next.b + 1);
            const Open other = splitsFirst ? opened(a.first, next.b) : opened(next.a, b.first);
            open.append(one.cost < other.cost ? other : one);
            open.append(one.cost < other.cost ? one : other);
            budget.left -= 2;
        }
    }

private:
    // An axis in a body's coordinates, and where that body's origin lies along it.
    struct LocalAxis {
        Vector direction;
        double origin;
    };
    struct Axis {
        LocalAxis atStart, atEnd, second;
    };

    Axis axisAlong(const Vector& direction) const {
        const Vector unit = direction.normalized();
        const auto within = [&](const PlainMatrix& matrix) {
            return LocalAxis{matrix.pullBack(unit), unit.dot(matrix.translation)};
        };
        return {within(m_start), within(m_end), within(m_place)};
    }

    static Interval boxShadow(const Node& node, double inset, const LocalAxis& axis) {
        const double margin = ContactTree::longestInward * inset;
        const double middle = axis.origin + axis.direction.dot(node.center);
        const double reach = axis.direction.abs().dot(node.half + Vector{margin, margin, margin});
        return {middle - reach, middle + reach};
    }

    // The slab bounds the part of the axis that is along its normal, and the box bounds the rest.
    static Interval shadow(const Node& node, double inset, const LocalAxis& axis) {
        const double along = axis.direction.dot(node.normal);
        const Interval whole = boxShadow(node, inset, axis);
        const Interval rest = boxShadow(node, inset, {axis.direction - node.normal * along, axis.origin});
        const double low = along * (node.low + inset * double(node.inwardLow));
        const double high = along * (node.high + inset * double(node.inwardHigh));
        return {std::max(whole.low, rest.low + std::min(low, high)),
                std::min(whole.high, rest.high + std::max(low, high))};
    }

    const Body &m_first, &m_second;
    PlainMatrix m_start, m_end, m_place, m_fromStart, m_fromPlace;
    double m_sizeRatio;
    std::array<Axis, 6> m_boxAxes;
};

}  // namespace grip3d
