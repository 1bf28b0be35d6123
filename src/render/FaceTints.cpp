#include "render/FaceTints.h"

#include <map>

namespace grip3d {

std::vector<FaceTint> faceTintsOf(SceneData& scene, const std::optional<Element>& hovered, const Highlights& highlights,
                                  const Theme& theme) {
    std::vector<FaceTint> tints;
    const auto add = [&](ObjectId object, std::vector<qsizetype> faces, QColor color, float opacity,
                         FaceTint::Unit unit = FaceTint::Unit::Face) {
        const Slot slot = scene.table().find(object);
        std::ranges::sort(faces);
        color.setAlphaF(opacity);
        if (scene.node(slot).mesh.triangleCount() > 0 && !scene.node(slot).is(State::InHidden))
            tints.push_back({slot, scene.node(slot).mesh, std::move(faces), color, unit});
    };
    for (const auto& [object, patch] : highlights.patches)
        add(object, {patch}, theme.highlight, 0.6F, FaceTint::Unit::Patch);
    std::map<ObjectId, std::vector<qsizetype>> selected;
    for (const Element& element : scene.selectedElements()) {
        if (element.kind == Element::Kind::Face)
            selected[element.object].push_back(element.index);
    }
    for (auto& [object, faces] : selected)
        add(object, std::move(faces), theme.selection, 0.5F);
    if (hovered && hovered->kind == Element::Kind::Face)
        add(hovered->object, {hovered->index}, theme.highlight, 0.35F);
    return tints;
}

void FaceTriangles::update(const std::vector<FaceTint>& tints) {
    if (tints == m_tints)
        return;
    m_tints = tints;
    m_starts.assign(1, 0);
    std::vector<quint32> indices;
    for (const FaceTint& tint : tints) {
        const MeshData& mesh = *MeshData::of(tint.mesh);
        const Faces* faces = tint.unit == FaceTint::Unit::Face ? mesh.faces() : nullptr;
        const Patches* patches =
            tint.unit == FaceTint::Unit::Patch ? mesh.patches(MeshData::Patience::DoesNotWait) : nullptr;
        const std::span<const quint32> corners = mesh.drawnIndices();
        for (size_t i = 0; (faces || patches) && i < mesh.surface().triangleCount(); ++i) {
            if (std::ranges::binary_search(tint.faces, faces ? faces->of(i) : patches->ofTriangle[i]))
                indices.insert(indices.end(), {corners[3 * i], corners[3 * i + 1], corners[3 * i + 2]});
        }
        m_starts.push_back(indices.size());
    }
    refill(m_indices, indices.data(), indices.size() * sizeof(quint32));
}

void FaceTriangles::draw(Gl& gl, size_t index, StoredMesh& mesh) {
    mesh.bind(0);
    m_indices.bind();
    // A tint is not lit, but the depth of a snapped vertex depends on its normal.
    enableAttributes(gl, {PositionAttribute, NormalAttribute});
    describeSurface(gl, sizeof(SurfaceVertex));
    gl.glVertexAttribI4ui(SlotAttribute, m_tints[index].slot, 0, 0, 0);
    gl.glDrawElements(GL_TRIANGLES, GLsizei(m_starts[index + 1] - m_starts[index]), GL_UNSIGNED_INT,
                      bufferOffset(m_starts[index] * sizeof(quint32)));
}

}  // namespace grip3d
