#pragma once

#include "geometry/DisjointSets.h"
#include "geometry/Math.h"

#include <grip3d/MeshSource.h>

#include <array>
#include <numeric>
#include <span>
#include <vector>

namespace grip3d {

/// Faces that meet at this angle or more form an edge, in the picture and for snapping. It is just under 30°, so
/// that an exact 30° chamfer is not left to rounding.
inline const double creaseCosine = std::cos(radians(29));

/// A vertex as the GPU and Embree read it: relative to the mesh's centre and in units of its radius, so that floats
/// are enough wherever the mesh lies.
struct SurfaceVertex {
    Eigen::Vector3f position;
    quint32 normal;  // signed 10:10:10
};

/// Packs a unit vector as SurfaceVertex::normal.
inline quint32 packedNormal(float x, float y, float z) {
    const auto bits = [](float value) { return quint32(int(value * 511 + 512.5F) - 512) & 1023U; };
    return bits(x) | bits(y) << 10 | bits(z) << 20;
}
GRIP3D_PRIVATE_EXPORT Eigen::Vector3f unpackedNormal(quint32 bits);

constexpr size_t cornersOf(Primitive primitive) {
    return primitive == Primitive::Triangles ? 3 : primitive == Primitive::Lines ? 2 : 1;
}

/// Which side of its triangles can be seen from outside the mesh.
enum class Facing { Outward, Inward, Both };

/// The geometry of a mesh. Triangles are welded where they meet, and split along creases. Lines and points, together
/// called strokes, are kept as they were given.
struct GRIP3D_PRIVATE_EXPORT Surface {
    /// The data must have been validated.
    static Surface from(const Positions& points, std::span<const quint32> indices,
                        Primitive primitive = Primitive::Triangles);

    bool isStrokes() const { return primitive != Primitive::Triangles; }
    size_t triangleCount() const { return isStrokes() ? 0 : indices.size() / 3; }
    /// The number of triangles, lines or points.
    size_t pieceCount() const { return indices.size() / cornersOf(primitive); }
    /// A line or a point repeats its last corner.
    std::array<Vec3, 3> piece(size_t index) const {
        const size_t count = cornersOf(primitive);
        const auto at = [&](size_t which) { return points[indices[count * index + std::min(which, count - 1)]]; };
        return {at(0), at(1), at(2)};
    }
    const Vec3& corner(size_t triangle, size_t which) const { return points[indices[3 * triangle + which]]; }
    std::array<Vec3, 3> triangle(size_t index) const { return {corner(index, 0), corner(index, 1), corner(index, 2)}; }
    /// Its length is twice the triangle's area.
    Vec3 triangleNormal(size_t index) const {
        return (corner(index, 1) - corner(index, 0)).cross(corner(index, 2) - corner(index, 0));
    }
    Bounds triangleBounds(size_t index) const {
        return Bounds(corner(index, 0)).extend(corner(index, 1)).extend(corner(index, 2));
    }
    /// The same number for all vertices at one position.
    quint32 welded(quint32 vertex) const { return vertex < weldedCount ? vertex : splitFrom[vertex - weldedCount]; }
    Eigen::Vector3f normal(size_t vertex) const;
    /// Groups the welded vertices by the connected component that they belong to.
    DisjointSets::Groups shells() const;
    /// Estimates how far the coordinates were rounded, to floats or to a few decimals. It reads all points.
    double precision() const;

    std::vector<Vec3> points;
    std::vector<SurfaceVertex> vertices;
    std::vector<quint32> indices;
    std::vector<quint32> splitFrom;  // for each vertex from weldedCount on, in ascending order
    std::vector<quint32> faceIds;    // for each triangle, if the host gave them
    quint32 weldedCount = 0;
    Bounds bounds;
    double radius = 0;  // about the centre of the bounds
    Primitive primitive = Primitive::Triangles;
    Facing facing = Facing::Both;
    bool isClosed = false;
    /// The sphere with the same average projected area as the surface, and the largest distance between the two.
    /// Both are in units of `radius`.
    float ballRadius = 0, ballError = 1;
};

/// The corners (positions in an index list) at each vertex.
class CornerTable {
public:
    CornerTable() = default;
    /// `vertexOf` gives a corner's vertex, or `vertexCount` to leave the corner out.
    template <typename VertexOf>
    CornerTable(size_t vertexCount, size_t cornerCount, VertexOf vertexOf) : m_starts(vertexCount + 2, 0) {
        for (size_t corner = 0; corner < cornerCount; ++corner) {
            if (const size_t vertex = vertexOf(corner); vertex < vertexCount)
                ++m_starts[vertex + 2];
        }
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_corners.resize(m_starts.back());
        for (size_t corner = 0; corner < cornerCount; ++corner) {
            if (const size_t vertex = vertexOf(corner); vertex < vertexCount)
                m_corners[m_starts[vertex + 1]++] = quint32(corner);
        }
    }
    std::span<const quint32> at(size_t vertex) const {
        return std::span(m_corners).subspan(m_starts[vertex], m_starts[vertex + 1] - m_starts[vertex]);
    }

private:
    std::vector<quint32> m_starts;
    std::vector<quint32> m_corners;
};

}  // namespace grip3d
