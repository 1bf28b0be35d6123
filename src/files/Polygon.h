#pragma once

#include "files/MeshArrays.h"

#include <span>

namespace grip3d {

// Triangulates the face with these `corners`, which index the vertices of `triangles`, and appends the result. A face
// with n corners always gives n - 2 triangles, with the same winding. It may be concave; where it intersects itself, it
// becomes a fan.
void appendPolygon(MeshArrays& triangles, std::span<const quint32> corners);

}  // namespace grip3d
