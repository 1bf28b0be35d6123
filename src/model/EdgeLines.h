#pragma once

#include "model/Surface.h"

namespace grip3d {

class MeshData;

/// The lines that are drawn along a mesh's sharp edges. Each knows its *spacing*: how far it is from the next edge, in
/// radii of the mesh. A view fades a line out as that shrinks to a few pixels.
struct GRIP3D_PRIVATE_EXPORT EdgeLines {
    static constexpr int tierCount = 32;
    /// No spacing is wider.
    static constexpr double maxSpacing = 4;
    /// SurfaceVertex::normal holds the base-2 logarithm of the spacing, divided by this, as its x.
    static constexpr double spacingRange = 20;

    explicit EdgeLines(const MeshData& mesh);

    /// Returns the level that has all lines with at least `spacing`, and deviates by at most `error`. Both are in
    /// radii.
    int levelFor(double spacing, double error) const;
    std::span<const SurfaceVertex> verticesOf(int level) const {
        const Version& version = versions[size_t(level / tierCount)];
        return std::span(vertices).subspan(version.first, version.tierSizes[size_t(level % tierCount)]);
    }

    /// All lines, from the widest spacing down, with curves simplified to within `error`. A tier is the start of them.
    struct Version {
        double error;
        size_t first;
        std::array<quint32, tierCount> tierSizes{};
    };
    std::vector<Version> versions;        // the first is exact
    std::vector<SurfaceVertex> vertices;  // two for each line
    std::vector<quint32> points;          // for each vertex of the first version, its index in Surface::points
    double widestSpacing = 0;
};

}  // namespace grip3d
