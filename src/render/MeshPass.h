#pragma once

#include "render/Culling.h"
#include "render/FaceTints.h"
#include "render/SectionCaps.h"

namespace grip3d {

/// Draws the scene's objects. Each function needs the depth test on, and leaves all other state as it found it.
class MeshPass {
public:
    MeshPass(Gl& gl, MeshData::Patience patience);

    InstanceTable::Changes update(SceneData& scene, const SlotSet& changed, const Look& look,
                                  std::optional<IdleTime> now);
    const InstanceTable& table() const { return m_table; }
    MeshStore& meshes() { return m_table.meshes(); }

    /// Draws the opaque objects of `layers`, and their edges.
    void drawOpaque(const SceneView& view, std::span<const Layer> layers);
    /// Blends the translucent objects of all layers over the opaque ones.
    void drawTranslucent(const SceneView& view);
    /// Marks the selected objects of `layers` in the alpha channel, where other objects hide them.
    void markHiddenSelection(const SceneView& view, std::span<const Layer> layers);
    /// Lightens objects that have been drawn already.
    void drawTint(const SceneView& view, std::span<const Slot> objects, const QColor& color);
    /// Tints faces that have been drawn already.
    void drawFaces(const SceneView& view, const std::vector<FaceTint>& tints);

private:
    using Part = ViewSpaceGeometry::Part;
    /// The draw calls for some objects, and the view that they were built for.
    struct CachedList {
        DrawList surfaces{DrawnShape::Mesh}, edges{DrawnShape::Edges};
        ViewSpaceGeometry fromCpu;
        bool hasCpuPositions = false;
        std::optional<Camera> camera;
        QRectF window;
        std::optional<Detail> detail;  // nothing if the list is out of date
        /// For dragged objects, the pixel sizes at the corners of their box.
        std::array<double, 8> pixelSizes{};
        quint64 frame = 0;
    };

    /// Without `edgeDetail`, there are no edges.
    void rebuild(CachedList& cached, const SceneView& view, std::vector<DrawItem> items, Layer layer,
                 std::optional<Detail> edgeDetail);
    CachedList& listOf(const SceneView& view, Layer layer, Group group);
    void draw(CachedList& cached, const SceneView& view, Layer layer, Part part, const Output& output);
    void draw(const SceneView& view, std::span<const Layer> layers, Group group, Part part, const Output& output);
    void blend(const SceneView& view, std::span<const Layer> layers, Group group, Part part, const Output& output);
    void markSelection(const SceneView& view, std::span<const Layer> layers, float alpha);

    Gl& m_gl;
    DrawThrottle m_throttle;
    InstanceTable m_table;
    MeshBatch m_batch;
    bool m_batchIsStale = false;
    MeshPipeline m_pipeline;
    TriangleCuller m_culler;
    SectionCaps m_caps;
    Look m_look;
    quint64 m_frame = 0;
    std::array<std::array<CachedList, groupCount>, layerCount> m_lists;
    CachedList m_tinted;
    FaceTriangles m_faces;
};

}  // namespace grip3d
