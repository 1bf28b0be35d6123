#pragma once

#include "geometry/Triple.h"
#include "model/Surface.h"

namespace grip3d {

/// A triangle of a surface, in floats.
struct Face {
    using Vector = Triple<float>;
    /// Lengths are in radii times this, so that the squared area of a tiny face does not underflow.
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
    /// The face's weight in the vertex normal at a corner, on top of its area. Area weighting keeps a flat face flat
    /// beside a fillet. This weight grows with the corner's angle, which removes the bias of a quad's diagonal.
    float cornerWeight(size_t corner) const {
        const float across = edges[corner].dot(edges[(corner + 2) % 3]);
        const float size = std::abs(normal.x) + std::abs(normal.y) + std::abs(normal.z);
        // A sliver's weight must not round to zero, since it may be the vertex's only face.
        return 1.0001F + across / (std::abs(across) + size + 1e-30F);
    }

    Vector start;
    std::array<Vector, 3> edges;
    Vector normal;  // its length is twice the area
};

/// Computes the normals of a welded surface, splits its vertices along creases, and sets ballRadius and ballError.
void shade(Surface& surface);

}  // namespace grip3d
