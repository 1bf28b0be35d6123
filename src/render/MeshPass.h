#pragma once

#include <grip3d/Theme.h>

#include "render/ClippedMeshes.h"
#include "render/Culling.h"
#include "render/FaceTints.h"

namespace grip3d {

enum class SelectionStyle { Outlined, Tinted };

/// Draws the scene's objects, one layer at a time.
class MeshPass {
public:
    explicit MeshPass(Gl& gl);

    InstanceTable::Changes update(SceneData& scene, const SlotSet& changed);
    const InstanceTable& table() const { return m_table; }
    void startBackgroundWork() { m_table.meshes().startBackgroundWork(); }

    /// The state that all draw calls of one depth slice share.
    struct View {
        SceneData& scene;
        const Camera& camera;
        QRectF window;  // the part of the view that is drawn
        const Theme& theme;
        double pixelRatio;
        SelectionStyle selectionStyle;
    };
    void draw(const View& view, Layer layer, Detail detail);
    /// Lightens an object that has been drawn already.
    void drawHover(const View& view, Slot slot);
    /// Tints faces that have been drawn already.
    void drawFaces(const View& view, const std::vector<FaceTint>& tints);

private:
    struct Programs {
        explicit Programs(const QByteArray& defines);
        Program meshes, dots, hover;
    };
    /// A draw list, and the view that it was built for.
    struct CachedList {
        DrawList list;
        ClippedMeshes clipped;
        std::optional<Camera> camera;
        QRectF window;
        std::optional<double> pixelSize;
    };

    void rebuild(CachedList& cached, const View& view, std::span<const Slot> members, Detail detail);
    CachedList& visibleList(const View& view, Layer layer, Detail detail);
    CachedList& draggedList(const View& view, Detail detail);
    void prepare(Program& program, const View& view, Layer layer);
    Programs& programsFor(Layer layer) {
        return layer == Layer::Spinning || layer == Layer::Dragged ? m_moving : m_placed;
    }

    Gl& m_gl;
    DrawThrottle m_throttle;
    InstanceTable m_table;
    MeshBatch m_batch;
    Programs m_placed, m_moving, m_clipped;
    std::array<CachedList, layerCount> m_lists;
    /// The pixel sizes at the corners of the dragged objects' box, when their list was built.
    std::array<double, 8> m_draggedPixelSizes{};
    CachedList m_hover;
    FaceTriangles m_faces;
};

}  // namespace grip3d
