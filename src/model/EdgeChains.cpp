#include "model/EdgeChains.h"

#include <algorithm>
#include <utility>

namespace grip3d {

EdgeChains::EdgeChains(const Surface& surface, const std::vector<quint32>& ends)
    : m_surface(surface),
      m_ends(ends),
      m_table(surface.weldedCount, ends.size(), [&](size_t end) { return ends[end]; }),
      m_precision(surface.precision()) {}

// The sides of a rim are about equally long, and turn by at most the 72° of a pentagon.
std::optional<quint32> EdgeChains::likeliestOnward(quint32 end) const {
    std::optional<quint32> best;
    double leastCost = infinity;
    for (const quint32 other : m_table.at(m_ends[end])) {
        const double cosine = -away(end).normalized().dot(away(other).normalized());
        const double cost = std::abs(std::log(away(end).norm() / away(other).norm())) + 0.1 * (1 - cosine);
        if (cosine > std::cos(radians(73)) && cost < leastCost)
            std::tie(best, leastCost) = std::pair(other, cost);
    }
    return best;
}

std::optional<quint32> EdgeChains::onward(quint32 end, Reach reach) const {
    const std::span<const quint32> all = m_table.at(m_ends[end]);
    if (all.size() == 2)
        return all[0] == end ? all[1] : all[0];
    const std::optional<quint32> other =
        reach == Reach::AlongRims && all.size() <= 6 ? likeliestOnward(end) : std::nullopt;
    return other && likeliestOnward(*other) == end ? other : std::nullopt;
}

void EdgeChains::startAtSharpestBend(Chain& loop) const {
    loop.pop_back();
    const auto at = [&](size_t i) { return m_surface.points[loop[i % loop.size()]]; };
    size_t sharpest = 0;
    double least = infinity;
    for (size_t i = 0; i < loop.size(); ++i) {
        if (const double cosine = cosineOfBend(at(i + loop.size() - 1), at(i), at(i + 1)); cosine < least - 1e-9)
            std::tie(sharpest, least) = std::pair(i, cosine);
    }
    std::ranges::rotate(loop, loop.begin() + std::ptrdiff_t(sharpest));
    loop.push_back(loop.front());
}

void EdgeChains::forEach(Reach reach, const std::function<void(const Chain&)>& visit) const {
    std::vector<char> taken(m_ends.size() / 2, 0);
    Chain chain;
    for (const bool onlyLoopsRemain : {false, true}) {
        for (quint32 start = 0; start < m_ends.size(); ++start) {
            if (taken[start / 2] || (!onlyLoopsRemain && onward(start, reach)))
                continue;
            chain.assign(1, m_ends[start]);
            for (std::optional end = start; end && !std::exchange(taken[*end / 2], 1); end = onward(*end ^ 1U, reach))
                chain.push_back(m_ends[*end ^ 1U]);
            if (onlyLoopsRemain)
                startAtSharpestBend(chain);
            visit(chain);
        }
    }
}

// Douglas-Peucker simplification. Bends that are plain from their neighbours alone are taken first, which keeps a long
// zigzag from taking quadratic time.
std::vector<size_t> EdgeChains::bendsOf(const Chain& chain) const {
    const auto offChord = [&](size_t from, size_t at, size_t to) {
        return distanceToSegment(m_surface.points[chain[at]], m_surface.points[chain[from]],
                                 m_surface.points[chain[to]]) /
               (2 * m_precision);
    };
    std::vector<size_t> bends{0};
    std::vector<size_t> open;
    for (size_t end = 1; end < chain.size(); ++end) {
        if (end + 1 == chain.size() || offChord(end - 1, end, end + 1) > 1)
            open.push_back(end);
        while (!open.empty()) {
            std::pair<double, size_t> farthest{1, 0};
            for (size_t at = bends.back() + 1; at < open.back(); ++at)
                farthest = std::max(farthest, {offChord(bends.back(), at, open.back()), at});
            if (farthest.second > 0) {
                open.push_back(farthest.second);
            } else {
                bends.push_back(open.back());
                open.pop_back();
            }
        }
    }
    return bends;
}

}  // namespace grip3d
