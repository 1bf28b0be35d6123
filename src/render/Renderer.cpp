#include "render/Renderer.h"

#include "render/DepthSlices.h"

#include <QOpenGLContext>

namespace grip3d {
namespace {

// With more selected objects than this, outlines merge into noise, so a stronger tint is used.
constexpr qsizetype mostOutlined = 2000;
constexpr double outlineWidth = 2;
constexpr std::array staticLayer{Layer::Static};

// From logical pixels, counted from the top, to those of OpenGL.
QTransform toDevice(const Frame& frame) {
    const QSizeF viewport = frame.camera.viewport();
    return {frame.pixels.width() / viewport.width(), 0, 0, -frame.look.pixelRatio, 0, double(frame.pixels.height())};
}

QRect deviceArea(const QRectF& logical, double margin, const Frame& frame) {
    const QRectF grown = toDevice(frame).mapRect(logical.adjusted(-margin, -margin, margin, margin));
    return (grown & QRectF(frame.tile)).toAlignedRect();
}

// llvmpipe lets some samples of a multisampled pixel leak past a scissor's edge, except where a tile ends.
QRect inWholeTiles(const QRect& area) {
    constexpr int last = 63;
    return area.isEmpty() ? area
                          : QRect(QPoint(area.left() & ~last, area.top() & ~last),
                                  QPoint(area.right() | last, area.bottom() | last));
}

std::vector<Slot> highlightedParts(const Frame& frame) {
    std::vector<Slot> parts;
    for (const ObjectId object : frame.highlights.objects) {
        const Slot slot = frame.scene->table().find(object);
        if (frame.scene->node(slot).isDrawn())
            parts.push_back(slot);
    }
    return parts;
}

// Returns the objects that a click would select together with `hovered`, such as all parts of a sealed group.
std::vector<Slot> hoveredParts(const SceneData& scene, Slot hovered) {
    std::vector<Slot> parts;
    if (hovered == rootSlot)
        return parts;
    const bool isLink = scene.node(hovered).extra().joint != nullptr;
    for (std::vector open{hovered}; !open.empty();) {
        const Node& node = scene.node(open.back());
        if (node.isDrawn())
            parts.push_back(open.back());
        open.pop_back();
        if (!isLink && !node.is(State::InSealed))
            continue;
        for (Slot child = node.firstChild; child != rootSlot; child = scene.node(child).next) {
            if (node.is(State::InSealed) || !scene.node(child).extra().joint)
                open.push_back(child);
        }
    }
    return parts;
}

bool isSameDisplacement(const std::optional<Displacement>& a, const std::optional<Displacement>& b) {
    return a && b ? a->linear() == b->linear() && a->motion().translation == b->motion().translation : !a && !b;
}

}  // namespace

Renderer::Renderer(QOpenGLContext& context, MeshData::Patience patience)
    : m_gl(*context.extraFunctions()),
      m_patience(patience),
      m_backdrop(m_gl),
      m_overlay(m_gl),
      m_outline(Shader::Outline) {
    m_noAttributes.create();
    m_meshAttributes.create();
}

Detail Renderer::draw(const Frame& frame, SlotSet& changed, const Overlay& overlay) {
    resetState(m_gl);
    if (!m_targets || !m_targets->suits(frame.tile.size(), frame.look.samples)) {
        m_targets.reset();
        m_targets = std::make_unique<Targets>(m_gl, frame.tile.size(), frame.look.samples);
        m_shown.reset();
    }
    m_targets->place(frame.pixels, frame.tile.topLeft());
    if (std::exchange(m_scene, frame.scene).lock() != frame.scene) {
        m_meshes = std::make_unique<MeshPass>(m_gl, m_patience);
        m_shown.reset();
    }
    const InstanceTable::Changes changes = m_meshes->update(*frame.scene, changed, frame.look, frame.time);
    changed.clear();

    Shown now = describe(frame);
    chooseDetail(frame, changes, now);
    present(frame, overlay, updatePicture(frame, now, changes));
    m_meshes->meshes().startBackgroundWork();
    return now.staticDetail == Detail::Reduced || m_meshes->meshes().needsAnotherFrame() ? Detail::Reduced
                                                                                         : now.movingDetail;
}

Renderer::Shown Renderer::describe(const Frame& frame) const {
    const InstanceTable& table = m_meshes->table();
    const Slot hovered = frame.scene->table().selectableAncestor(frame.scene->table().find(frame.hovered));
    const SelectionStyle selectionStyle =
        table.count(Group::Selected) > mostOutlined ? SelectionStyle::Tinted : SelectionStyle::Outlined;
    const Preview* preview = frame.scene->preview();
    return {frame.camera,
            frame.theme,
            frame.grid,
            frame.look,
            frame.tile,
            Detail::Full,
            Detail::Full,
            frame.showsSelection ? selectionStyle : SelectionStyle::NotShown,
            frame.scene->node(hovered).is(State::InEdited) ? rootSlot : hovered,
            frame.scene->clock().time(),
            preview ? std::optional(preview->displacement) : std::nullopt,
            preview ? preview->poses : std::vector<Transform>(),
            frame.showsSelection ? faceTintsOf(*frame.scene, frame.hoveredElement, frame.highlights, frame.theme)
                                 : std::vector<FaceTint>(),
            highlightedParts(frame),
            frame.paintBefore || frame.paintAfter};
}

void Renderer::chooseDetail(const Frame& frame, const InstanceTable::Changes& changes, Shown& now) {
    const InstanceTable& table = m_meshes->table();
    const auto detailOf = [&](Detail allowed, std::span<const Layer> layers) {
        const auto heavy = [&](Layer layer) {
            return isHeavy(table, table.members(layer, Group::Opaque)) ||
                   isHeavy(table, table.members(layer, Group::Translucent));
        };
        return allowed == Detail::Reduced && std::ranges::any_of(layers, heavy) ? Detail::Reduced : Detail::Full;
    };
    const bool viewMoves = m_shown && (!hasSameView(*m_shown, now) ||
                                       3 * restingAreas(frame, changes).pixelCount() >
                                           Areas(areaOf(frame.scene->index().bvh().bounds(), frame)).pixelCount());
    const bool objectsMove = viewMoves || (m_shown && !hasSamePreview(*m_shown, now)) || changes.hasMovingLayer();
    now.staticDetail = detailOf(m_viewMotion.follow(frame.staticDetail, frame.time, viewMoves), staticLayer);
    now.movingDetail = detailOf(m_objectMotion.follow(frame.movingDetail, frame.time, objectsMove), movingLayers);
}

bool Renderer::hasSameView(const Shown& a, const Shown& b) {
    return isSamePicture(a.camera, b.camera) && a.look == b.look;
}

bool Renderer::hasSamePreview(const Shown& a, const Shown& b) {
    return isSameDisplacement(a.displacement, b.displacement) && a.poses == b.poses;
}

bool Renderer::hasSameStaticPart(const Shown& a, const Shown& b) {
    // We cannot know when a host's own drawing changes, so with a hook every frame is drawn in full.
    return !a.hasHook && !b.hasHook && hasSameView(a, b) && a.theme == b.theme && a.grid == b.grid &&
           a.tile == b.tile && a.staticDetail == b.staticDetail && a.selectionStyle == b.selectionStyle;
}

bool Renderer::hasSameMovingPart(const Shown& a, const Shown& b) {
    return a.movingDetail == b.movingDetail && a.hovered == b.hovered && a.time == b.time && hasSamePreview(a, b) &&
           a.faces == b.faces && a.highlighted == b.highlighted;
}

Volumes Renderer::movingVolumes(const Frame& frame) const {
    const InstanceTable& table = m_meshes->table();
    Volumes volumes;
    volumes.add(frame.scene->previewBounds());
    for (const Layer layer : movingLayersButDragged) {
        for (const Group group : {Group::Opaque, Group::Translucent}) {
            for (const Slot slot : table.members(layer, group))
                volumes.add(table[slot].bounds());
        }
    }
    return volumes;
}

QRect Renderer::areaOf(const Bounds& bounds, const Frame& frame) const {
    if (bounds.isEmpty() || (isPerspective(frame.camera) && depthRange(frame.camera, bounds).second < 0))
        return {};
    QPolygonF corners;
    for (int i = 0; i < 8; ++i) {
        if (!isInFront(frame.camera, cornerOf(bounds, i)))
            return frame.tile;
        corners.append(screenPosition(frame.camera, cornerOf(bounds, i)));
    }
    return deviceArea(corners.boundingRect(), outlineWidth + 2 + m_meshes->table().strokeReach(), frame);
}

Areas Renderer::restingAreas(const Frame& frame, const InstanceTable::Changes& changes) const {
    Areas areas;
    for (const Bounds& box : changes.resting)
        areas.add(frame.tile & inWholeTiles(areaOf(box, frame)));
    return areas;
}

Areas Renderer::movingAreas(const Frame& frame, const Shown& now) const {
    Volumes volumes = movingVolumes(frame);
    for (const std::vector<Slot>& tinted : {hoveredParts(*frame.scene, now.hovered), now.highlighted}) {
        for (const Slot slot : tinted)
            volumes.add(frame.scene->index().boundsOf(slot));
    }
    for (const FaceTint& tint : now.faces)
        volumes.add(frame.scene->index().boundsOf(tint.slot));
    Areas areas;
    for (const Bounds& box : volumes)
        areas.add(areaOf(box, frame));
    return areas;
}

QRect Renderer::updatePicture(const Frame& frame, const Shown& now, const InstanceTable::Changes& changes) {
    const bool staticPartIsValid = m_shown && !changes.edges && hasSameStaticPart(*m_shown, now);
    if (staticPartIsValid && changes.layers.none() && hasSameMovingPart(*m_shown, now))
        return {};
    m_shown = now;
    const Areas redrawn = staticPartIsValid && m_staticPartIsCached ? restingAreas(frame, changes) : Areas(frame.tile);
    Areas stale = std::exchange(m_movingAreas, movingAreas(frame, now));
    stale.add(redrawn);
    for (const QRect& area : redrawn)
        drawStatic(frame, now, area);

    // Translucent objects are not cached, since a moving object may pass behind them.
    const QRect translucentArea = areaOf(m_meshes->table().translucentBounds(), frame);
    Areas live = now.hasHook ? Areas(frame.tile) : m_movingAreas;
    for (const QRect& area : stale)
        live.add(area & translucentArea);
    if (live.bounds().intersects(translucentArea)) {
        for (const QRect& area : std::exchange(live, {}))
            live.add(frame.tile & inWholeTiles(area));
    }
    // While the camera moves, the cache would not be used again.
    const bool cacheIsUseful = staticPartIsValid || frame.staticDetail == Detail::Full || translucentArea.isEmpty();
    m_staticPartIsCached = !now.hasHook && (live.isEmpty() || (cacheIsUseful && m_targets->canKeepResting()));
    if (!m_staticPartIsCached) {
        m_targets->bindResting();
        m_targets->clipTo(inWholeTiles(live.bounds()));
        drawLive(frame, now, frame.tile);
        m_targets->restore(stale.bounds() | live.bounds());
    } else {
        for (const QRect& area : stale) {
            if (std::ranges::none_of(live, [&](const QRect& each) { return each.contains(area); }))
                m_targets->restore(area);
        }
        for (const QRect& area : live) {
            m_targets->beginLive(area);
            drawLive(frame, now, area);
            m_targets->endLive(area);
        }
    }
    return stale.bounds() | live.bounds();
}

template <typename Draw>
void Renderer::forEachSlice(const Frame& frame, const Shown& now, const QRect& area, Draw draw) {
    const QTransform toLogical = toDevice(frame).inverted();
    const DepthSlices slices(frame.camera);
    // With one area, the lists of moving objects serve for the next frame too.
    const QRect movingWindow = m_movingAreas.count() > 1 ? area : frame.tile;
    const bool showsDragged = area.intersects(areaOf(frame.scene->previewBounds(), frame));
    // From far to near, for what is blended.
    for (int slice = slices.count(); slice-- > 0;) {
        const Camera camera = slices.camera(slice);
        m_gl.glEnable(GL_DEPTH_TEST);
        m_gl.glDepthRangef(slices.depthAtStartOf(slice), slices.depthAtStartOf(slice + 1));
        draw(SceneView{*frame.scene, camera, frame.theme, frame.look, frame.pixels, frame.tile.topLeft(),
                       toLogical.mapRect(QRectF(area)), toLogical.mapRect(QRectF(movingWindow)), area, showsDragged,
                       now.staticDetail, now.movingDetail, now.selectionStyle});
    }
    m_gl.glDepthRangef(0, 1);
}

void Renderer::drawStatic(const Frame& frame, const Shown& now, const QRect& area) {
    m_targets->bindResting();
    m_targets->clipTo(area);
    m_noAttributes.bind();
    m_backdrop.drawBackground(frame.theme);
    if (frame.paintBefore) {
        resetState(m_gl);
        forEachSlice(frame, now, area, [&](const SceneView& view) {
            frame.paintBefore(view.camera);
            resetState(m_gl);
            m_targets->bindResting();
        });
        // Alpha holds the selection mask and the stencil marks moving objects, so clear what the host wrote there.
        m_gl.glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
        m_gl.glClearColor(0, 0, 0, 1);
        m_gl.glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        m_gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    }
    m_meshAttributes.bind();
    forEachSlice(frame, now, area, [&](const SceneView& view) { m_meshes->drawOpaque(view, staticLayer); });
    forEachSlice(frame, now, area, [&](const SceneView& view) { m_meshes->markHiddenSelection(view, staticLayer); });
    m_noAttributes.bind();
    if (frame.grid)
        m_backdrop.drawGrid(frame.camera, *frame.grid, frame.theme, frame.look.pixelRatio);
    m_gl.glDisable(GL_DEPTH_TEST);
    m_gl.glDisable(GL_SCISSOR_TEST);
}

void Renderer::drawLive(const Frame& frame, const Shown& now, const QRect& area) {
    const InstanceTable& table = m_meshes->table();
    if (!std::ranges::all_of(movingLayers, [&](Layer layer) { return table.isEmpty(layer); }))
        drawMoving(frame, now, area);
    if (frame.paintAfter)
        drawHostAfter(frame, now);
    m_meshAttributes.bind();
    if (table.count(Group::Translucent) > 0)
        forEachSlice(frame, now, area, [&](const SceneView& view) { m_meshes->drawTranslucent(view); });
    if (now.hovered != rootSlot || !now.faces.empty() || !now.highlighted.empty())
        drawTints(frame, now, area);
    m_gl.glDisable(GL_DEPTH_TEST);
    m_gl.glDisable(GL_SCISSOR_TEST);
}

void Renderer::drawMoving(const Frame& frame, const Shown& now, const QRect& area) {
    constexpr GLint moved = 1;
    Bounds moving;
    for (const Bounds& box : movingVolumes(frame))
        moving.extend(box);
    bool behindGrid = false;
    if (frame.grid && !moving.isEmpty()) {
        const int up = upIndex(frame.grid->up);
        const bool fromAbove =
            isPerspective(frame.camera) ? frame.camera.eye()[up] > frame.grid->height : frame.camera.forward()[up] < 0;
        behindGrid = fromAbove ? moving.min()[up] < frame.grid->height : moving.max()[up] > frame.grid->height;
    }
    m_gl.glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    if (behindGrid) {
        m_gl.glEnable(GL_STENCIL_TEST);
        m_gl.glStencilFunc(GL_ALWAYS, moved, 0xff);
    }
    m_meshAttributes.bind();
    forEachSlice(frame, now, area, [&](const SceneView& view) { m_meshes->drawOpaque(view, movingLayers); });
    if (behindGrid) {
        // Moving objects have painted over the grid, so draw it again where it is in front of them.
        m_gl.glStencilFunc(GL_EQUAL, moved, 0xff);
        m_noAttributes.bind();
        m_backdrop.drawGrid(frame.camera, *frame.grid, frame.theme, frame.look.pixelRatio);
    }
    m_gl.glDisable(GL_STENCIL_TEST);
    m_meshAttributes.bind();
    // They may hide selected objects that are at rest.
    forEachSlice(frame, now, area, [&](const SceneView& view) { m_meshes->markHiddenSelection(view, allLayers); });
}

void Renderer::drawTints(const Frame& frame, const Shown& now, const QRect& area) {
    // The stencil lets each pixel be tinted once.
    constexpr GLint tinted = 2;
    m_gl.glEnable(GL_STENCIL_TEST);
    m_gl.glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    m_gl.glStencilFunc(GL_NOTEQUAL, tinted, 0xff);
    m_gl.glEnable(GL_BLEND);
    forEachSlice(frame, now, area, [&](const SceneView& view) {
        m_meshes->drawFaces(view, now.faces);
        m_meshes->drawTint(view, now.highlighted, faded(frame.theme.highlight, 0.4));
        m_meshes->drawTint(view, hoveredParts(*frame.scene, now.hovered), QColor(255, 255, 255, 51));
    });
    m_gl.glDisable(GL_BLEND);
    m_gl.glDisable(GL_STENCIL_TEST);
}

void Renderer::drawHostAfter(const Frame& frame, const Shown& now) {
    resetState(m_gl);
    forEachSlice(frame, now, frame.tile, [&](const SceneView& view) {
        // The alpha channel holds the selection mask.
        m_gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
        frame.paintAfter(view.camera);
        resetState(m_gl);
        m_targets->bindResting();
    });
}

void Renderer::present(const Frame& frame, const Overlay& overlay, const QRect& changed) {
    const LabelStyle style{frame.font, frame.look.pixelRatio, frame.camera.viewport()};
    const QRectF redrawn = m_overlay.take(overlay, style);
    QRect area = redrawn.isNull() ? changed : changed | deviceArea(redrawn, 1, frame);
    if (std::exchange(m_presentedTo, frame.framebuffer) != frame.framebuffer || frame.contents == Contents::Unknown)
        area = frame.tile;
    m_targets->present(frame.framebuffer, area);
    if (!area.isEmpty()) {
        drawOutline(frame, area);
        m_targets->clipTo(area);
        m_overlay.draw(style);
    }
    m_gl.glDisable(GL_SCISSOR_TEST);
}

void Renderer::drawOutline(const Frame& frame, const QRect& area) {
    const InstanceTable& table = m_meshes->table();
    if (const qsizetype selected = table.count(Group::Selected);
        selected == 0 || selected > mostOutlined || !frame.showsSelection)
        return;
    Bounds selected;
    for (const Layer layer : {Layer::Static, Layer::Animated, Layer::Spinning, Layer::CpuPlaced}) {
        for (const Slot slot : table.members(layer, Group::Selected))
            selected.extend(table[slot].bounds());
    }
    m_targets->clipTo(area & (areaOf(selected, frame) | areaOf(frame.scene->previewBounds(), frame)));
    m_noAttributes.bind();
    m_gl.glBindTexture(GL_TEXTURE_2D, m_targets->pictureTexture());
    m_outline.bind().set("color", frame.theme.selection).set("width", qRound(outlineWidth * frame.look.pixelRatio));
    m_gl.glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace grip3d
