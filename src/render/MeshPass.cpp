#include "render/MeshPass.h"

#include "camera/Screen.h"
#include "render/ClippedMeshes.h"
#include "scene/FlushOrder.h"

#include <ranges>

namespace grip3d {
namespace {

using Kind = Output::Kind;

std::array<double, 8> pixelSizesOfDrag(const SceneView& view) {
    const Displacement& displacement = view.scene.preview()->displacement;
    const double growth = displacement.motion().scale.cwiseAbs().maxCoeff();
    std::array<double, 8> sizes{};
    for (int i = 0; i < 8; ++i) {
        const Vec3 corner = cornerOf(view.scene.previewLayout().start(), i);
        sizes[i] = std::max(pixelSizeAt(view.camera, corner + displacement.offsetAt(corner)) / growth, 0.0);
    }
    return sizes;
}

// An object with a reduced level of detail needs a larger bias, to stay in front of its full-detail surface.
Output tintOf(const QColor& color, Detail detail) {
    const float alpha = color.alphaF();
    return {Kind::Flat, QColor::fromRgbF(color.redF() * alpha, color.greenF() * alpha, color.blueF() * alpha, alpha),
            detail == Detail::Reduced ? 4 : 2 * FlushOrder::pixelsPerStep};
}

}  // namespace

MeshPass::MeshPass(Gl& gl, MeshData::Patience patience)
    : m_gl(gl), m_throttle(gl), m_table(gl, patience), m_pipeline(gl, m_table), m_culler(gl) {}

InstanceTable::Changes MeshPass::update(SceneData& scene, const SlotSet& changed, const Look& look,
                                        std::optional<IdleTime> now) {
    ++m_frame;
    InstanceTable::Changes changes = m_table.update(scene, changed, look, now);
    changes.edges = m_table.meshes().beginFrame();
    m_batchIsStale = m_batchIsStale || changes.meshes;
    const bool affectsAll = std::exchange(m_look, look) != look || changes.meshes || changes.edges;
    if (affectsAll)
        m_caps.forget();
    for (const Layer layer : allLayers) {
        for (CachedList& cached : m_lists[size_t(layer)]) {
            if (affectsAll || changes.layers[size_t(layer)])
                cached.detail.reset();
        }
    }
    return changes;
}

void MeshPass::rebuild(CachedList& cached, const SceneView& view, std::vector<DrawItem> items, Layer layer,
                       std::optional<Detail> edgeDetail) {
    std::vector<DrawItem> edges =
        edgeDetail ? chooseEdges(m_table, items, view.look, *edgeDetail) : std::vector<DrawItem>();
    cached.fromCpu.reset(view.camera);
    cached.hasCpuPositions = layer == Layer::CpuPlaced || !view.look.sections.planes.empty();
    if (!view.look.sections.planes.empty())
        m_caps.add(items, view, cached.fromCpu);
    if (layer != Layer::Dragged && takeHugeObjects(items, edges, m_table, view, cached.fromCpu))
        cached.hasCpuPositions = true;
    // The choice is the same for any part of the picture, since it affects the order of drawing.
    const bool culls = &cached == &m_lists[size_t(Layer::Static)][size_t(Group::Opaque)] &&
                       isHeavy(m_table, m_table.members(layer, Group::Opaque));
    TriangleCuller::Result culled = culls ? m_culler.take(items, edges, m_table, view) : TriangleCuller::Result();
    cached.surfaces.fillCulled(std::move(culled.surfaces), m_table);
    cached.edges.fillCulled(std::move(culled.edges), m_table);
    // Culling may have left nothing that needs it.
    if ((!items.empty() || !edges.empty()) && std::exchange(m_batchIsStale, false))
        m_batch.update(m_table);
    cached.surfaces.fill(items, m_table, m_batch);
    cached.edges.fill(edges, m_table, m_batch);
}

MeshPass::CachedList& MeshPass::listOf(const SceneView& view, Layer layer, Group group) {
    CachedList& cached = m_lists[int(layer)][int(group)];
    const bool isDragged = layer == Layer::Dragged;
    const QRectF& window = layer == Layer::Static ? view.staticWindow : view.movingWindow;
    Detail detail = layer == Layer::Static ? view.staticDetail : view.movingDetail;
    // A dot could not show a non-uniform scale.
    if (isDragged && view.scene.preview()->displacement.scalesUnevenly())
        detail = Detail::Full;
    // The list of dragged objects is kept while their size on the screen is similar, so that most pointer moves do no
    // work per object. Positions that the CPU has computed are out of date as soon as the objects move.
    const std::array<double, 8> sizes = isDragged ? pixelSizesOfDrag(view) : std::array<double, 8>();
    const auto isSimilar = [](double a, double b) {
        return a <= draggedListTolerance * b && b <= draggedListTolerance * a;
    };
    const bool suitsView = (isDragged && !cached.hasCpuPositions) ||
                           (cached.window == window && cached.camera && isSamePicture(*cached.camera, view.camera));
    const bool hasMoved = layer != Layer::Static && cached.hasCpuPositions && cached.frame != m_frame;
    if (cached.detail == detail && suitsView && !hasMoved && std::ranges::equal(sizes, cached.pixelSizes, isSimilar))
        return cached;
    const std::optional<std::vector<Slot>> few =
        isDragged ? std::nullopt : membersNear(m_table, layer, group, view, window);
    const std::vector<Slot>& members = few ? *few : m_table.members(layer, group);
    rebuild(
        cached, view,
        isDragged ? chooseAll(m_table, members, view, detail) : chooseVisible(m_table, members, view, window, detail),
        layer, group == Group::Selected ? std::nullopt : std::optional(detail));
    cached.camera = view.camera;
    cached.window = window;
    cached.detail = detail;
    cached.pixelSizes = sizes;
    cached.frame = m_frame;
    return cached;
}

void MeshPass::draw(CachedList& cached, const SceneView& view, Layer layer, Part part, const Output& output) {
    const DrawContext context{m_gl, m_throttle, m_pipeline, m_table.meshes(), m_batch};
    m_pipeline.begin(view, layer, output);
    cached.fromCpu.draw(context, part);
    (part == Part::Edges ? cached.edges : cached.surfaces).draw(context);
    m_pipeline.end();
}

void MeshPass::draw(const SceneView& view, std::span<const Layer> layers, Group group, Part part,
                    const Output& output) {
    for (const Layer layer : layers) {
        if (!m_table.members(layer, group).empty() && (layer != Layer::Dragged || view.showsDragged))
            draw(listOf(view, layer, group), view, layer, part, output);
    }
}

void MeshPass::blend(const SceneView& view, std::span<const Layer> layers, Group group, Part part,
                     const Output& output) {
    m_gl.glEnable(GL_BLEND);
    m_gl.glDepthMask(GL_FALSE);
    draw(view, layers, group, part, output);
    m_gl.glDepthMask(GL_TRUE);
    m_gl.glDisable(GL_BLEND);
}

void MeshPass::drawOpaque(const SceneView& view, std::span<const Layer> layers) {
    draw(view, layers, Group::Opaque, Part::Surfaces, {Kind::Opaque});
    blend(view, layers, Group::Opaque, Part::Edges, {Kind::Blended});
}

// Sorting would make objects pop as the camera turns. Instead, all surfaces are blended in a fixed order at about half
// their opacity, and then the nearest is blended again.
void MeshPass::drawTranslucent(const SceneView& view) {
    const auto hasSelectedTranslucent = [this](Layer layer) {
        return std::ranges::contains(m_table.members(layer, Group::Selected), Group::Translucent,
                                     [this](Slot slot) { return m_table[slot].group; });
    };
    if (view.selectionStyle == SelectionStyle::Outlined && std::ranges::any_of(allLayers, hasSelectedTranslucent))
        markSelection(view, allLayers, 0);
    if (view.look.seesThroughFaces()) {
        for (const Part part : {Part::Surfaces, Part::Edges})
            blend(view, allLayers, Group::Translucent, part, {Kind::Blended});
        return;
    }
    for (const Part part : {Part::Edges, Part::Surfaces})
        blend(view, allLayers, Group::Translucent, part, {Kind::HalfBlended});
    m_gl.glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw(view, allLayers, Group::Translucent, Part::Surfaces, {Kind::HalfBlended});
    m_gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    for (const Part part : {Part::Surfaces, Part::Edges})
        blend(view, allLayers, Group::Translucent, part, {Kind::HalfBlended});
}

void MeshPass::markSelection(const SceneView& view, std::span<const Layer> layers, float alpha) {
    m_gl.glBlendEquation(GL_MIN);
    blend(view, layers, Group::Selected, Part::Surfaces, {Kind::Flat, QColor::fromRgbF(1, 1, 1, alpha)});
    m_gl.glBlendEquation(GL_FUNC_ADD);
}

void MeshPass::markHiddenSelection(const SceneView& view, std::span<const Layer> layers) {
    const bool hasOthers =
        m_table.count(Group::Selected) < m_table.count(Group::Opaque) + m_table.count(Group::Translucent);
    if (view.selectionStyle != SelectionStyle::Outlined || !hasOthers)
        return;
    m_gl.glDepthFunc(GL_GREATER);
    markSelection(view, layers, 0.6F);
    m_gl.glDepthFunc(GL_LEQUAL);
}

void MeshPass::drawTint(const SceneView& view, std::span<const Slot> objects, const QColor& color) {
    const Detail detail = isHeavy(m_table, objects) ? Detail::Reduced : Detail::Full;
    for (const Layer layer : allLayers) {
        const auto members = objects | std::views::filter([&](Slot slot) { return m_table[slot].layer == layer; }) |
                             std::ranges::to<std::vector>();
        if (members.empty())
            continue;
        rebuild(m_tinted, view, chooseVisible(m_table, members, view, view.movingWindow, detail), layer, std::nullopt);
        draw(m_tinted, view, layer, Part::Surfaces, tintOf(color, detail));
    }
}

void MeshPass::drawFaces(const SceneView& view, const std::vector<FaceTint>& tints) {
    m_faces.update(tints);
    for (size_t i = 0; i < tints.size(); ++i) {
        const Instance& instance = m_table[tints[i].slot];
        // The object may have been drawn at a coarse level of detail.
        m_pipeline.begin(
            view, instance.layer,
            tintOf(tints[i].color, isHeavy(m_table, {&tints[i].slot, 1}) ? Detail::Reduced : Detail::Full));
        m_pipeline.use(DrawnShape::Mesh, {.isCut = !view.look.sections.planes.empty()});
        m_faces.draw(m_gl, i, m_table.meshes()[instance.mesh]);
        m_pipeline.end();
    }
}

}  // namespace grip3d
