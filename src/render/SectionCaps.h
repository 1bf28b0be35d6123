#pragma once

#include "model/CrossSection.h"
#include "render/ViewSpaceGeometry.h"

namespace grip3d {

/// Makes the caps and outlines of the objects that section planes cut, and keeps them while only the camera moves.
class SectionCaps {
public:
    /// Call it when objects or planes have changed.
    void forget() { m_cuts.clear(); }
    void add(std::span<const DrawItem> items, const SceneView& view, ViewSpaceGeometry& geometry);

private:
    /// What the other planes leave of the cross section in one plane.
    struct Face {
        Plane plane;
        CrossSection section;
    };
    struct Cut {
        AffineMatrix world;
        std::vector<Face> faces;
    };

    const std::vector<Face>& facesOf(Slot slot, const SceneView& view);

    std::unordered_map<Slot, Cut> m_cuts;
};

}  // namespace grip3d
