#pragma once

#include "model/contact/Body.h"

#include <algorithm>

namespace grip3d {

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

/// Where a shape lies along an axis.
struct Shadow {
    /// The gaps to `other` on both sides. One is positive if the shadows are apart.
    Eigen::Array2d gapsTo(const Shadow& other) const { return {low - other.high, other.low - high}; }

    double low, high;
};

/// The times at which two moving shapes may meet.
struct MeetingTimes {
    /// Leaves out the times at which any of some gaps between them is open, and returns whether a time is left. The
    /// gaps are given at the times 0 and 1, and are linear between. It has no branches, which would be unpredictable.
    template <int count>
    bool clip(const Eigen::Array<double, count, 1>& atStart, const Eigen::Array<double, count, 1>& atEnd) {
        if (atStart.min(atEnd).maxCoeff() > 0)
            return false;
        const Eigen::Array<double, count, 1> rate = (atStart - atEnd).abs().max(1e-200).inverse();
        enter = std::max(enter, (atStart * rate).maxCoeff());
        leave = std::min(leave, 1 - (atEnd * rate).maxCoeff());
        return enter <= leave;
    }

    double enter, leave;
};

/// The separating axis test for a node of each of two bodies. Each vertex of the first may move in a straight line,
/// from where the matrix `start` puts it at time 0 to where `end` puts it at time 1.
class NodeGaps {
public:
    using Vector = Triple<double>;
    /// A node, and its volume at the inset of its body.
    struct Side {
        const ContactTree::Node& node;
        ContactTree::Volume volume;
    };

    NodeGaps(const Body& first, const AffineMatrix& start, const AffineMatrix& end, const Body& second,
             const AffineMatrix& place)
        : m_first(first),
          m_second(second),
          m_start(start),
          m_end(end),
          m_place(place),
          m_fromStart(start.inverse()),
          m_fromPlace(place.inverse()) {
        Eigen::Matrix<double, 6, 3> units;
        units << place.linear().inverse().rowwise().normalized(), start.linear().inverse().rowwise().normalized();
        m_boxAxes = {BoxAxes(units, start), BoxAxes(units, end), BoxAxes(units, place)};
    }

    Corners startOf(size_t triangle) const { return m_start * m_first.triangle(triangle); }
    Corners endOf(size_t triangle) const { return m_end * m_first.triangle(triangle); }
    Corners secondOf(size_t triangle) const { return m_place * m_second.triangle(triangle); }

    /// A lower bound on the distance at the start. The search for a better one ends at `enough`.
    double distance(const Side& a, const Side& b, double enough) const {
        double gap = m_boxAxes[0].shadowsOf(a.volume).gapsTo(m_boxAxes[2].shadowsOf(b.volume)).maxCoeff();
        const auto widenAlong = [&](const Vector& direction) {
            const Vector unit = direction.normalized();
            const Shadow own = shadowOf(m_first, a, m_start, unit);
            gap = std::max(gap, own.gapsTo(shadowOf(m_second, b, m_place, unit)).maxCoeff());
        };
        if (gap < enough)
            widenAlong(m_start * a.volume.center - m_place * b.volume.center);
        if (gap < enough)
            widenAlong(m_fromPlace.pullBack(b.volume.normal));
        if (gap < enough)
            widenAlong(m_fromStart.pullBack(a.volume.normal));
        return gap;
    }

    /// A lower bound on the time at which the distance is `margin`. It is infinite if that is after `limit`.
    double earliestTime(const Side& a, const Side& b, double margin, double limit) const {
        MeetingTimes times{0, limit};
        const BoxShadows other = m_boxAxes[2].shadowsOf(b.volume);
        if (!times.clip<12>(m_boxAxes[0].shadowsOf(a.volume).gapsTo(other) - margin,
                            m_boxAxes[1].shadowsOf(a.volume).gapsTo(other) - margin))
            return infinity;
        const auto mayMeetAlong = [&](const Vector& unit, const Shadow& atStart, const Shadow& second) {
            return times.clip<2>(atStart.gapsTo(second) - margin,
                                 shadowOf(a.volume, m_end, unit).gapsTo(second) - margin);
        };
        const Vector alongB = m_fromPlace.pullBack(b.volume.normal).normalized();
        const Vector alongA = m_fromStart.pullBack(a.volume.normal).normalized();
        return mayMeetAlong(alongB, shadowOf(a.volume, m_start, alongB), slabOf(b.volume, m_place, alongB)) &&
                       mayMeetAlong(alongA, slabOf(a.volume, m_start, alongA), shadowOf(m_second, b, m_place, alongA))
                   ? times.enter
                   : infinity;
    }

private:
    using Volume = ContactTree::Volume;
    using Six = Eigen::Array<double, 6, 1>;
    struct BoxShadows {
        Eigen::Array<double, 12, 1> gapsTo(const BoxShadows& other) const {
            Eigen::Array<double, 12, 1> gaps;
            gaps.head<6>() = middle - other.middle - (reach + other.reach);
            gaps.tail<6>() = other.middle - middle - (reach + other.reach);
            return gaps;
        }

        Six middle, reach;
    };
    // The axes of the boxes of both bodies, in the coordinates of one.
    struct BoxAxes {
        BoxAxes() = default;
        BoxAxes(const Eigen::Matrix<double, 6, 3>& units, const AffineMatrix& matrix)
            : axes(units * matrix.linear()), lengths(axes.abs()), origin(units * matrix.translation()) {}

        BoxShadows shadowsOf(const Volume& volume) const {
            const Vector &center = volume.center, &half = volume.half;
            return {origin + axes.col(0) * center.x + axes.col(1) * center.y + axes.col(2) * center.z,
                    lengths.col(0) * half.x + lengths.col(1) * half.y + lengths.col(2) * half.z};
        }

        Eigen::Array<double, 6, 3> axes, lengths;
        Six origin;
    };

    // For the axis along the volume's normal.
    static Shadow slabOf(const Volume& volume, const PlainMatrix& matrix, const Vector& unit) {
        const double along = matrix.pullBack(unit).dot(volume.normal), origin = unit.dot(matrix.translation);
        return {origin + along * volume.low, origin + along * volume.high};
    }

    // The slab bounds the part of the axis that is along its normal, and the box bounds the rest.
    static Shadow shadowOf(const Volume& volume, const PlainMatrix& matrix, const Vector& unit) {
        const Vector axis = matrix.pullBack(unit);
        const double along = axis.dot(volume.normal), origin = unit.dot(matrix.translation);
        const Vector across = axis - volume.normal * along;
        const double middle = axis.dot(volume.center), reach = axis.abs().dot(volume.half);
        const double slabMiddle = across.dot(volume.center) + along * (volume.low + volume.high) / 2;
        const double slabReach = across.abs().dot(volume.half) + std::abs(along) * (volume.high - volume.low) / 2;
        return {origin + std::max(middle - reach, slabMiddle - slabReach),
                origin + std::min(middle + reach, slabMiddle + slabReach)};
    }

    // A leaf may have long triangles that fill little of its volume, so it casts their exact shadow.
    static Shadow shadowOf(const Body& body, const Side& side, const PlainMatrix& matrix, const Vector& unit) {
        if (side.node.count == 0)
            return shadowOf(side.volume, matrix, unit);
        const Vector axis = matrix.pullBack(unit);
        const double origin = unit.dot(matrix.translation);
        Shadow shadow{infinity, -infinity};
        for (quint32 triangle = side.node.first; triangle < side.node.first + side.node.count; ++triangle) {
            for (const Vector& corner : body.triangle(triangle))
                shadow = {std::min(shadow.low, axis.dot(corner)), std::max(shadow.high, axis.dot(corner))};
        }
        return {origin + shadow.low, origin + shadow.high};
    }

    const Body &m_first, &m_second;
    PlainMatrix m_start, m_end, m_place, m_fromStart, m_fromPlace;
    std::array<BoxAxes, 3> m_boxAxes;  // at the start, at the end, and of the second body
};

}  // namespace grip3d
