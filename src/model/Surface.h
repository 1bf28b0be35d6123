#pragma once

#include "geometry/Math.h"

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

/// Which side of its triangles can be seen from outside the mesh.
enum class Facing { Outward, Inward, Both };

/// Triangles that are ready to shade: welded where they meet, split along creases.
struct GRIP3D_PRIVATE_EXPORT Surface {
    /// The data must have been validated.
    static Surface from(const std::vector<Vec3>& points, const std::vector<quint32>& indices);

    size_t triangleCount() const { return indices.size() / 3; }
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

    std::vector<Vec3> points;
    std::vector<SurfaceVertex> vertices;
    std::vector<quint32> indices;
    std::vector<quint32> splitFrom;  // for each vertex from weldedCount on, in ascending order
    std::vector<quint32> faceIds;    // for each triangle, if the host gave them
    quint32 weldedCount = 0;
    Bounds bounds;
    double radius = 0;  // about the centre of the bounds
    Facing facing = Facing::Both;
    /// The sphere with the same average projected area as the surface, and the largest distance between the two.
    /// Both are in units of `radius`.
    float ballRadius = 0, ballError = 1;
};

/// The corners (positions in an index list) at each vertex.
class CornerTable {
public:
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
