#pragma once

#include "scene/SceneData.h"

namespace grip3d {

/// The bounding box of the visible meshes of an object and its descendants, under any displacement.
class Extent {
public:
    Extent(const SceneData& scene, Slot root) : m_scene(&scene), m_root(root) {}

    /// The result is relative to the object's origin at the start, and is empty without a mesh. The translation of
    /// `displacement` is left out, so a move reads no vertices.
    Bounds under(const Displacement& displacement) const;
    Vec3 origin() const { return m_scene->node(m_root).world.translation(); }

private:
    const SceneData* m_scene;
    Slot m_root;
    mutable std::optional<std::pair<Mat3, Bounds>> m_last;
    mutable quint64 m_revision = 0;
};

}  // namespace grip3d
