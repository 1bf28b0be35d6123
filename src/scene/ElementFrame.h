#pragma once

#include <grip3d/Element.h>
#include <grip3d/Mesh.h>
#include <grip3d/Transform.h>

#include <optional>

namespace grip3d {

/// See Scene::frameOf(). The mesh must have the element. Returns nothing for a face without area.
std::optional<Transform> frameOfElement(const Mesh& mesh, const AffineMatrix& world, const Element& element);

}  // namespace grip3d
