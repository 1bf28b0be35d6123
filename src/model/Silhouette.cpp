#include "model/Silhouette.h"

#include <algorithm>

namespace grip3d {
namespace {

constexpr double shareToKeep = 0.94;

using Point = Eigen::Vector2f;

void cover(std::vector<char>& grid, int side, const std::array<Point, 3>& corners) {
    const auto& [a, b, c] = corners;
    const Eigen::Array2i low = a.cwiseMin(b).cwiseMin(c).array().ceil().cast<int>().max(0);
    const Eigen::Array2i high = a.cwiseMax(b).cwiseMax(c).array().floor().cast<int>().min(side - 1);
    for (int y = low.y(); y <= high.y(); ++y) {
        // Only the row's span is visited, since the box around a long diagonal triangle is mostly empty.
        float left = float(side), right = -1;
        for (size_t i = 0; i < 3; ++i) {
            const Point &from = corners[i], &to = corners[(i + 1) % 3];
            if ((from.y() <= float(y)) == (to.y() <= float(y)))
                continue;
            const float x = std::lerp(from.x(), to.x(), (float(y) - from.y()) / (to.y() - from.y()));
            std::tie(left, right) = std::pair(std::min(left, x), std::max(right, x));
        }
        for (int x = std::max(int(std::ceil(left)), low.x()); x <= std::min(int(std::floor(right)), high.x()); ++x)
            grid[size_t(y) * size_t(side) + size_t(x)] = 1;
    }
}

}  // namespace

Silhouette::Silhouette(const Surface& surface) : m_surface(surface), m_area(areaOf(surface.indices)) {}

double Silhouette::areaOf(std::span<const quint32> indices) const {
    double area = 0;
    for (size_t i = 0; i < indices.size(); i += 3) {
        const auto at = [&](size_t corner) { return m_surface.vertices[indices[i + corner]].position; };
        area += double((at(1) - at(0)).cross(at(2) - at(0)).norm()) / 2;
    }
    return area;
}

size_t Silhouette::coverageOf(std::span<const quint32> indices) const {
    // The grid is fine enough for a few thousand points to be covered.
    const int side = int(std::clamp(std::sqrt(40'000 / std::max(m_area, 1e-9)), 64.0, 1024.0));
    size_t covered = 0;
    for (const Vec3& direction : {Vec3(0.83, 0.47, 0.29), Vec3(-0.41, 0.87, 0.23), Vec3(0.19, -0.37, 0.91)}) {
        const Eigen::Matrix<float, 2, 3> toGrid = frameAlong(direction.normalized(), Vec3::Ones())
                                                      .toRotationMatrix()
                                                      .rightCols<2>()
                                                      .transpose()
                                                      .cast<float>() *
                                                  (float(side) / 2);
        std::vector<char> grid(size_t(side) * size_t(side), 0);
        for (size_t i = 0; i < indices.size(); i += 3) {
            const auto at = [&](size_t corner) {
                return Point((toGrid * m_surface.vertices[indices[i + corner]].position).array() + float(side) / 2);
            };
            cover(grid, side, {at(0), at(1), at(2)});
        }
        covered += size_t(std::ranges::count(grid, 1));
    }
    return covered;
}

bool Silhouette::isKeptBy(std::span<const quint32> indices) {
    // The area is far quicker to find. It also shrinks where roughness is smoothed away, which does no harm.
    if (std::abs(areaOf(indices) - m_area) <= (1 - shareToKeep) / 2 * m_area)
        return true;
    if (!m_coverage)
        m_coverage = coverageOf(m_surface.indices);
    return double(coverageOf(indices)) >= shareToKeep * double(*m_coverage);
}

}  // namespace grip3d
