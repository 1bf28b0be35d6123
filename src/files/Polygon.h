#pragma once

#include "files/ModelBuilder.h"

namespace grip3d {

// Appends the triangles of the face with these `corners`, which index the vertices of `triangles`: always two fewer
// than it has corners, wound as it is. The face may be concave; what crosses itself becomes a fan.
void appendPolygon(Triangles& triangles, std::span<const quint32> corners);

}  // namespace grip3d
