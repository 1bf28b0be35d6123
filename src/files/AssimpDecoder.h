#pragma once

#include "files/ModelBuilder.h"
#include "files/Progress.h"

namespace grip3d {

// A file for Assimp, written by one of our readers. Assimp 5.2 crashes, hangs or returns half a model on damaged
// input, so it never sees the user's bytes or the disk: only checked geometry, as a flat list of pieces.
struct AssimpInput {
    enum class Syntax { Obj, Ply, Gltf };

    struct Piece {
        qsizetype triangleCount = 0;                       // what Assimp must deliver
        Eigen::Vector3d origin = Eigen::Vector3d::Zero();  // added to its vertices, in double precision
    };

    static constexpr const char* bufferName = "buffer.bin";

    Syntax syntax;
    QByteArray file;
    QByteArray buffer;  // glTF's companion file
    std::vector<Piece> pieces;
};

// One mesh for each of the pieces, with polygons, strips and fans cut into triangles.
std::vector<Mesh> decodeWithAssimp(const AssimpInput& input, const Progress& progress);

}  // namespace grip3d
