#pragma once

#include "geometry/Triple.h"
#include "model/Surface.h"

namespace grip3d {

/// A triangle of a surface, in floats.
struct Face {
    using Vector = Triple<float>;
    /// Lengths are in radii times this, so that the square of a tiny face's area is still a float.
    static constexpr float enlargement = 65536;

    Q_ALWAYS_INLINE Face(const Surface& surface, size_t index) {
        const auto at = [&](size_t corner) {
            return Vector::of(surface.vertices[surface.indices[3 * index + corner]].position) * enlargement;
        };
        start = at(0);
        edges = {at(1) - start, at(2) - at(1), start - at(2)};
        normal = edges[0].cross(edges[1]);
    }
    /// Six times the signed volume of the tetrahedron that it forms with the mesh's centre.
    float moment() const { return normal.dot(start); }
    /// A corner's share in the normal. Weighing by area keeps a flat face flat beside a fillet; the share, which
    /// grows with the corner's angle, undoes the bias of a quad's diagonal.
    float share(size_t corner) const {
        const float across = edges[corner].dot(edges[(corner + 2) % 3]);
        const float size = std::abs(normal.x) + std::abs(normal.y) + std::abs(normal.z);
        // A sliver's share must not round to nothing, since it may be all that a vertex has.
        return 1.0001F + across / (std::abs(across) + size + 1e-30F);
    }

    Vector start;
    std::array<Vector, 3> edges;
    Vector normal;  // as long as twice the area
};

/// Gives a joined surface its normals, splits it along creases, and fits its ball.
void shade(Surface& surface);

}  // namespace grip3d
