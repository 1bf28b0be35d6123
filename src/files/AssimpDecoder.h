#pragma once

#include "files/ModelBuilder.h"
#include "files/Progress.h"

namespace grip3d {

// An in-memory file for Assimp, written by one of our readers. Assimp 5.2 crashes, hangs or returns half a model on
// corrupt input, so it never sees the user's file or the disk: only validated geometry, as a flat list of pieces.
struct AssimpInput {
    enum class Syntax { Obj, Ply };

    struct Piece {
        qsizetype triangleCount = 0;                       // the number that Assimp must return
        Eigen::Vector3d origin = Eigen::Vector3d::Zero();  // added to its vertices, in double precision
    };

    Syntax syntax;
    QByteArray file;
    std::vector<Piece> pieces;
};

// Returns one mesh for each piece, with polygons triangulated.
std::vector<Mesh> decodeWithAssimp(const AssimpInput& input, const Progress& progress);

}  // namespace grip3d
