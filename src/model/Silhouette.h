#pragma once

#include "model/Surface.h"

namespace grip3d {

/// Tests whether a simplified surface still covers what the whole one does. A simplifier's error does not tell: it is
/// small for a thin bar that has vanished.
class Silhouette {
public:
    explicit Silhouette(const Surface& surface);

    /// `indices` are triangles of the surface's vertices.
    bool isKeptBy(std::span<const quint32> indices);

private:
    double areaOf(std::span<const quint32> indices) const;
    /// Counts the points of a grid that the triangles cover, summed over a few oblique views.
    size_t coverageOf(std::span<const quint32> indices) const;

    const Surface& m_surface;
    double m_area;  // in square radii
    std::optional<size_t> m_coverage;
};

}  // namespace grip3d
