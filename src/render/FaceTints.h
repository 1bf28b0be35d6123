#pragma once

#include <grip3d/Theme.h>

#include "render/DrawList.h"
#include "scene/Highlights.h"

namespace grip3d {

/// Faces of one object that are drawn in another colour.
struct FaceTint {
    enum class Unit { Face, Patch };

    Slot slot;
    Mesh mesh;
    std::vector<qsizetype> faces;  // in ascending order
    QColor color;
    Unit unit;  // that `faces` counts in
    bool operator==(const FaceTint&) const = default;
};

/// Returns the tints of the highlighted patches, of the selected faces, and then that of the hovered one.
std::vector<FaceTint> faceTintsOf(SceneData& scene, const std::optional<Element>& hovered, const Highlights& highlights,
                                  const Theme& theme);

/// The triangles of a list of tints, in one index buffer that is kept until the list changes.
class FaceTriangles {
public:
    void update(const std::vector<FaceTint>& tints);
    /// Draws the tint at `index` with the vertices of `mesh` and the program that is bound.
    void draw(Gl& gl, size_t index, StoredMesh& mesh);

private:
    std::vector<FaceTint> m_tints;
    std::vector<size_t> m_starts;
    QOpenGLBuffer m_indices{QOpenGLBuffer::IndexBuffer};
};

}  // namespace grip3d
