#pragma once

#include <TopoDS_Shape.hxx>

#include <Eigen/Core>
#include <cstdint>
#include <vector>

TopoDS_Shape makePlate();
TopoDS_Shape makeBracket();
TopoDS_Shape makePin();

struct Triangles {
    std::vector<Eigen::Vector3d> vertices;
    std::vector<std::uint32_t> indices;
};

/// Meshes `shape`, which keeps the same triangles for its display.
Triangles triangulate(const TopoDS_Shape& shape);
