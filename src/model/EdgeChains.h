#pragma once

#include "model/Surface.h"

#include <functional>

namespace grip3d {

/// Welded vertices along edges. A closed chain repeats its first vertex.
using Chain = std::vector<quint32>;

/// Joins edges into chains.
class EdgeChains {
public:
    /// `ends` has two vertices for each edge. Both arguments must outlive this object.
    EdgeChains(const Surface& surface, const std::vector<quint32>& ends);

    /// Where a chain goes on.
    enum class Reach {
        ToJunctions,  // only where exactly two edges meet
        AlongRims     // also past the creases that end on it, as those of a hole with few sides do
    };
    /// A closed chain starts at its sharpest bend, so that no straight piece is cut in two.
    void forEach(Reach reach, const std::function<void(const Chain&)>& visit) const;

    /// Returns the places in `chain` of its ends, and of the vertices that do more than subdivide a straight piece.
    std::vector<size_t> bendsOf(const Chain& chain) const;
    double precision() const { return m_precision; }

private:
    Vec3 away(quint32 end) const { return m_surface.points[m_ends[end ^ 1U]] - m_surface.points[m_ends[end]]; }
    std::optional<quint32> likeliestOnward(quint32 end) const;
    std::optional<quint32> onward(quint32 end, Reach reach) const;
    void startAtSharpestBend(Chain& loop) const;

    const Surface& m_surface;
    const std::vector<quint32>& m_ends;
    CornerTable m_table;
    double m_precision;
};

/// The cosine of the angle by which a path turns at `at`.
inline double cosineOfBend(const Vec3& from, const Vec3& at, const Vec3& to) {
    return (at - from).normalized().dot((to - at).normalized());
}

}  // namespace grip3d
