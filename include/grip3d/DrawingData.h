#pragma once

#include <grip3d/Types.h>

#include <QRgb>
#include <vector>

namespace grip3d {

/// A mesh's vertices as they are drawn, for exporting it or drawing it yourself; see Mesh::drawingData(). A position
/// occurs once for each combination of attributes that it has. An attribute that the mesh lacks is empty.
struct DrawingData {
    std::vector<Eigen::Vector3d> positions;           ///< One for each vertex.
    std::vector<quint32> indices;                     ///< In the mesh's own order of triangles, lines or points.
    std::vector<Eigen::Vector3f> normals;             ///< With unit length.
    std::vector<Eigen::Vector2f> textureCoordinates;  ///< See MeshSource::textureCoordinates.
    std::vector<QRgb> colors;                         ///< In sRGB.
    bool hasGivenNormals = false;                     ///< Whether the normals came from the MeshSource.
};

}  // namespace grip3d
