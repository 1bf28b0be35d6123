#pragma once

#include <grip3d/Types.h>

#include <vector>

namespace grip3d {

/// Refers to the caller's vertex positions, in floats or doubles. The array must outlive this object.
class Positions {
public:
    /// Constructs an empty list.
    Positions() = default;
    /// Refers to @p count positions from @p first on. Each starts @p stride floats after the one before.
    Positions(const float* first, std::size_t count, std::size_t stride = 3)
        : m_floats(first), m_size(count), m_stride(stride) {}
    /// Refers to @p count positions from @p first on. Each starts @p stride doubles after the one before.
    Positions(const double* first, std::size_t count, std::size_t stride = 3)
        : m_doubles(first), m_size(count), m_stride(stride) {}
    /// Refers to @p points.
    Positions(const std::vector<Eigen::Vector3f>& points)
        : Positions(points.empty() ? nullptr : points[0].data(), points.size()) {}
    /// Refers to @p points.
    Positions(const std::vector<Eigen::Vector3d>& points)
        : Positions(points.empty() ? nullptr : points[0].data(), points.size()) {}

    /// Returns the number of positions.
    std::size_t size() const { return m_size; }
    /// Returns the position at @p index.
    Eigen::Vector3d operator[](std::size_t index) const {
        const std::size_t at = index * m_stride;
        return m_doubles ? Eigen::Vector3d(m_doubles[at], m_doubles[at + 1], m_doubles[at + 2])
                         : Eigen::Vector3d(double(m_floats[at]), double(m_floats[at + 1]), double(m_floats[at + 2]));
    }

private:
    const float* m_floats = nullptr;
    const double* m_doubles = nullptr;
    std::size_t m_size = 0;
    std::size_t m_stride = 3;
};

}  // namespace grip3d
