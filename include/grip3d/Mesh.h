#pragma once

#include <grip3d/Types.h>

#include <QString>
#include <memory>
#include <vector>

namespace grip3d {

class MeshData;

/// A triangle mesh. It is immutable and cheap to copy, and can be made on any thread. Objects that share one are
/// drawn as instances.
///
/// Vertices at the same position are joined. Faces that meet at 29° or more keep a sharp edge, and the rest are
/// shaded smoothly. The primitives are centred on the origin, round ones about Z; a size that is not positive and
/// finite logs a warning and gives an invalid mesh.
class GRIP3D_EXPORT Mesh {
public:
    /// The most triangles that a mesh may have.
    static constexpr qsizetype maxTriangles = 100'000'000;

    /// A valid, empty mesh: that of a group.
    Mesh();

    /// A box with edges of the lengths in @p size.
    static Mesh box(const Eigen::Vector3d& size);
    /// A sphere with @p segments (3 to 4096) round its equator.
    static Mesh sphere(double radius, int segments = 48);
    /// A closed cylinder with @p segments (3 to 4096) sides.
    static Mesh cylinder(double radius, double height, int segments = 48);
    /// A closed cone, tip up, with @p segments (3 to 4096) sides.
    static Mesh cone(double radius, double height, int segments = 48);
    /// A ring of @p radius, measured to the middle of its tube, with @p segments (3 to 4096) round it.
    static Mesh torus(double radius, double tubeRadius, int segments = 48);
    /// A stand-in for something that the host draws: it has @p bounds and can be picked, but is never drawn.
    /// The bounds may be flat. See Scene::setPickHook().
    static Mesh proxy(const Bounds& bounds);

    /// A mesh with three of @p indices into @p vertices for each triangle. Bad data (no triangles or too many, an
    /// index out of range, a coordinate that is not finite or beyond 10¹⁵, no area at all) gives an invalid mesh,
    /// which Scene::add() refuses, and the cause in @p error.
    static Mesh fromTriangles(const std::vector<Eigen::Vector3d>& vertices, const std::vector<quint32>& indices,
                              QString* error = nullptr);

    /// False if it was made from bad data.
    bool isValid() const;
    /// 0 for an empty or invalid mesh, and for a proxy.
    qsizetype triangleCount() const;
    /// The box round its vertices.
    Bounds bounds() const;
    /// Its vertices, joined, then doubled along sharp edges. The reference lasts as long as any copy of the mesh,
    /// and its address is the same for all copies.
    const std::vector<Eigen::Vector3d>& vertices() const;
    /// Three indices into vertices() for each triangle, in the order given.
    const std::vector<quint32>& indices() const;
    /// The shading normal of each of vertices(), of unit length.
    std::vector<Eigen::Vector3f> normals() const;

    /// Whether one is a copy of the other.
    friend bool operator==(const Mesh& a, const Mesh& b) { return a.m_data == b.m_data; }
    /// Whether they were made apart.
    friend bool operator!=(const Mesh& a, const Mesh& b) { return !(a == b); }

private:
    friend class MeshData;
    explicit Mesh(std::shared_ptr<const MeshData> data);
    std::shared_ptr<const MeshData> m_data;
};

}  // namespace grip3d
