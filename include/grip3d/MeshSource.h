#pragma once

#include <grip3d/ArrayView.h>
#include <grip3d/Material.h>
#include <grip3d/Positions.h>

namespace grip3d {

/// What a Mesh consists of.
enum class Primitive : quint8 {
    Triangles,  ///< Three indices each.
    Lines,      ///< Two indices each.
    Points      ///< One index each.
};

/// The data from which Mesh::fromSource() makes a mesh. It only refers to the caller's arrays, which must live until
/// that call returns. All members but #positions are optional.
struct MeshSource {
    Positions positions;                         ///< One for each vertex.
    ArrayView<quint32> indices = {};             ///< Into the vertices. Without them, the vertices are taken in order.
    Primitive primitive = Primitive::Triangles;  ///< What the indices describe.
    /// One for each vertex of triangles. They shade the surface, and need not have unit length. Without them, and where
    /// one is zero, Grip3D computes its own.
    ArrayView<Eigen::Vector3f> normals = {};
    /// One for each vertex of triangles. (0, 0) is the top left of Material::texture, and (1, 1) its bottom right.
    ArrayView<Eigen::Vector2f> textureCoordinates = {};
    ArrayView<QRgb> vertexColors = {};    ///< One for each vertex, in sRGB.
    ArrayView<QRgb> triangleColors = {};  ///< One for each triangle, in sRGB. They take the place of #vertexColors.
    ArrayView<quint32> faceIds = {};      ///< One for each triangle; see Mesh::faceOf().
    Material material = {};               ///< The texture, and how alpha and back faces are treated.
};

}  // namespace grip3d
