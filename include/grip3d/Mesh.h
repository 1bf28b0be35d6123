#pragma once

#include <grip3d/DrawingData.h>
#include <grip3d/MeshSource.h>

#include <QString>
#include <memory>
#include <vector>

namespace grip3d {

class MeshData;

/// A mesh of triangles, lines or points. It is immutable and cheap to copy, and can be created on any thread. Objects
/// that share a mesh are drawn with instancing.
///
/// Vertices at the same position are welded. Faces that meet at 29° or more keep a sharp edge, and the rest are shaded
/// smoothly. The primitives are centred on the origin, and the round ones have Z as their axis. If a size is not
/// positive and finite, they log a warning and return an invalid mesh.
class GRIP3D_EXPORT Mesh {
public:
    /// The maximum number of triangles, lines or points in a mesh.
    GRIP3D_CONSTANT static constexpr qsizetype maxTriangles = 100'000'000;

    /// Constructs a valid, empty mesh, as used for a group.
    Mesh();

    /// Returns a box with the edge lengths in @p size.
    static Mesh box(const Eigen::Vector3d& size);
    /// Returns a sphere with @p segments (3 to 4096) around its equator.
    static Mesh sphere(double radius, int segments = 48);
    /// Returns a closed cylinder with @p segments (3 to 4096) sides.
    static Mesh cylinder(double radius, double height, int segments = 48);
    /// Returns a closed cone, tip up, with @p segments (3 to 4096) sides.
    static Mesh cone(double radius, double height, int segments = 48);
    /// Returns a torus with @p segments (3 to 4096) around the ring. @p radius is measured to the middle of the tube.
    static Mesh torus(double radius, double tubeRadius, int segments = 48);
    /// Returns a placeholder for geometry that the host draws itself. It has the bounding box @p bounds, which may be
    /// flat, and can be picked, but it is never drawn. See Scene::setPickHook().
    static Mesh proxy(const Bounds& bounds);

    /// Returns a mesh built from @p vertices and @p indices, with three indices for each triangle.
    ///
    /// For bad data, it returns an invalid mesh, which Scene::add() rejects, and sets @p error to the cause. Data is
    /// bad if it has no triangles or too many, an index out of range, a coordinate that is not finite or exceeds 10¹⁵,
    /// or no area at all.
    static Mesh fromTriangles(const std::vector<Eigen::Vector3d>& vertices, const std::vector<quint32>& indices,
                              QString* error = nullptr);
    /// Like the function above, with one of @p faceIds for each triangle. Triangles with the same id are one face. The
    /// ids need not be consecutive.
    static Mesh fromTriangles(const std::vector<Eigen::Vector3d>& vertices, const std::vector<quint32>& indices,
                              const std::vector<quint32>& faceIds, QString* error = nullptr);
    /// Returns a mesh built from @p source, with its normals, colours and texture. Bad data is treated as in
    /// fromTriangles(); an attribute with the wrong number of values is bad too.
    static Mesh fromSource(const MeshSource& source, QString* error = nullptr);
    /// Returns a line through @p points, which must be at least two. See Scene::setPixelSize() for its width.
    static Mesh polyline(const std::vector<Eigen::Vector3d>& points);
    /// Returns a cloud of @p points, which must not be empty. See Scene::setPixelSize() for their size.
    static Mesh points(const std::vector<Eigen::Vector3d>& points);

    /// Returns false if the mesh was created from bad data.
    bool isValid() const;
    /// Returns true if there is something to draw: triangles, lines or points.
    bool isDrawn() const;
    /// Returns what the mesh consists of.
    Primitive primitive() const;
    /// Returns the material that the mesh was made with.
    Material material() const;
    /// Returns a copy of the vertices with their normals, colours and texture coordinates.
    DrawingData drawingData() const;
    /// Returns the number of triangles, which is 0 for an empty, invalid or proxy mesh, and for lines and points.
    qsizetype triangleCount() const;
    /// Returns the bounding box of the vertices.
    Bounds bounds() const;
    /// Returns the vertices, after welding and after splitting along sharp edges. The reference remains valid as long
    /// as any copy of the mesh exists, and its address is the same for all copies.
    const std::vector<Eigen::Vector3d>& vertices() const;
    /// Returns three indices into vertices() for each triangle, with the triangles in their original order. Lines
    /// have two, and points one.
    const std::vector<quint32>& indices() const;
    /// Returns the computed unit normal of each vertex in vertices().
    std::vector<Eigen::Vector3f> normals() const;

    /// @name Faces and edges
    /// They are found when first asked for, in a time that grows with the number of triangles.
    /// @{

    /// Returns true if the faces were given to fromTriangles(). Otherwise they are the regions between sharp edges,
    /// numbered in the order of their first triangles.
    bool hasFaceIds() const;
    /// Returns the number of faces. With face ids, it is one more than the highest.
    qsizetype faceCount() const;
    /// Returns the face that @p triangle belongs to, or -1 if there is no such triangle.
    qsizetype faceOf(qsizetype triangle) const;
    /// Returns the number of edges. An edge runs from corner to corner along a crease, a border, or the boundary
    /// between two given faces. It may be curved or closed, like the rim of a hole.
    qsizetype edgeCount() const;
    /// Returns the points of the edge @p index in order, or none if there is no such edge. A closed edge ends with its
    /// first point.
    std::vector<Eigen::Vector3d> edge(qsizetype index) const;

    /// @}

    /// Returns true if @p a and @p b are copies of the same mesh. The geometry is not compared.
    friend bool operator==(const Mesh& a, const Mesh& b) { return a.m_data == b.m_data; }
    /// Returns true if @p a and @p b were created separately.
    friend bool operator!=(const Mesh& a, const Mesh& b) { return !(a == b); }

private:
    friend class MeshData;
    explicit Mesh(std::shared_ptr<const MeshData> data);
    std::shared_ptr<const MeshData> m_data;
};

}  // namespace grip3d
