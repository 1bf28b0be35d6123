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

bool isDrawn(const Node& node) {
    return node.mesh.isDrawn() && !node.is(State::InHidden);
}

std::vector<Slot> highlightedParts(const Frame& frame) {
    std::vector<Slot> parts;
    for (const ObjectId object : frame.highlights.objects) {
        const Slot slot = frame.scene->table().find(object);
        if (isDrawn(frame.scene->node(slot)))
            parts.push_back(slot);
    }
    return parts;
}

// Returns the objects that a click would select together with `hovered`, such as all parts of a sealed group.
std::vector<Slot> hoveredParts(const SceneData& scene, Slot hovered) {
    std::vector<Slot> parts;
    if (hovered == rootSlot)
        return parts;
    const bool isSealed = scene.node(hovered).is(State::Sealed);
    scene.table().forSubtree(hovered, [&](Slot slot) {
        if (isDrawn(scene.node(slot)) && (isSealed || scene.table().selectableAncestor(slot) == hovered))
            parts.push_back(slot);
    });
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
    if (!m_targets || !m_targets->suits(frame.tile.size(), frame.samples)) {
        m_targets.reset();
        m_targets = std::make_unique<Targets>(m_gl, frame.tile.size(), frame.samples);
        m_shown.reset();
    }
    m_targets->place(frame.pixels, frame.tile.topLeft());
    if (std::exchange(m_scene, frame.scene).lock() != frame.scene) {
        m_meshes = std::make_unique<MeshPass>(m_gl, m_patience);
        m_shown.reset();
    }
    const InstanceTable::Changes changes = m_meshes->update(*frame.scene, changed, frame.look);
    changed.clear();

    const Shown now = describe(frame);
    present(frame, overlay, updatePicture(frame, now, changes));
    m_meshes->startBackgroundWork();
    return now.staticDetail == Detail::Reduced || m_meshes->table().meshes().awaitsEdges() ? Detail::Reduced
                                                                                           : now.movingDetail;
}

Renderer::Shown Renderer::describe(const Frame& frame) const {
    const InstanceTable& table = m_meshes->table();
    const auto detailOf = [&](Detail allowed, std::span<const Layer> layers) {
        const auto heavy = [&](Layer layer) {
            return isHeavy(table, table.members(layer, Group::Opaque)) ||
                   isHeavy(table, table.members(layer, Group::Translucent));
        };
        return allowed == Detail::Reduced && std::ranges::any_of(layers, heavy) ? Detail::Reduced : Detail::Full;
    };
    const Slot hovered = frame.scene->table().selectableAncestor(frame.scene->table().find(frame.hovered));
    const SelectionStyle selectionStyle =
        table.count(Group::Selected) > mostOutlined ? SelectionStyle::Tinted : SelectionStyle::Outlined;
    const Preview* preview = frame.scene->preview();
    return {frame.camera,
            frame.theme,
            frame.grid,
            frame.look,
            frame.tile,
            detailOf(frame.staticDetail, staticLayer),
            detailOf(frame.movingDetail, movingLayers),
            frame.showsSelection ? selectionStyle : SelectionStyle::NotShown,
            frame.scene->node(hovered).is(State::InEdited) ? rootSlot : hovered,
            frame.scene->clock().time(),
            preview ? std::optional(preview->displacement) : std::nullopt,
            preview ? preview->poses : std::vector<Transform>(),
            frame.showsSelection ? faceTintsOf(*frame.scene, frame.hoveredElement, frame.highlights, frame.theme)
                                 : std::vector<FaceTint>(),
            highlightedParts(frame)};
}

bool Renderer::hasSameStaticPart(const Shown& a, const Shown& b) {
    return isSamePicture(a.camera, b.camera) && a.theme == b.theme && a.grid == b.grid && a.look == b.look &&
           a.tile == b.tile && a.staticDetail == b.staticDetail && a.selectionStyle == b.selectionStyle;
}

bool Renderer::hasSameMovingPart(const Shown& a, const Shown& b) {
    return a.movingDetail == b.movingDetail && a.hovered == b.hovered && a.time == b.time &&
           isSameDisplacement(a.displacement, b.displacement) && a.poses == b.poses && a.faces == b.faces &&
           a.highlighted == b.highlighted;
}

Bounds Renderer::movingBounds(const Frame& frame) const {
    return m_meshes->table().spinBounds().merged(frame.scene->previewBounds());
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

QRect Renderer::updatePicture(const Frame& frame, const Shown& now, const InstanceTable::Changes& changes) {
    // We cannot know when a host's own drawing changes, so with a hook every frame is drawn in full.
    const bool hasHook = frame.paintBefore || frame.paintAfter;
    const bool staticPartIsValid = m_shown && !hasHook && !changes.edges && hasSameStaticPart(*m_shown, now);
    if (staticPartIsValid && !changes.members && hasSameMovingPart(*m_shown, now))
        return {};
    Bounds hovered;
    for (const Slot slot : hoveredParts(*frame.scene, now.hovered))
        hovered.extend(frame.scene->index().boundsOf(slot));
    QRect movingArea = areaOf(movingBounds(frame), frame) | areaOf(hovered, frame);
    for (const Slot slot : now.highlighted)
        movingArea |= areaOf(frame.scene->index().boundsOf(slot), frame);
    for (const FaceTint& tint : now.faces)
        movingArea |= areaOf(frame.scene->index().boundsOf(tint.slot), frame);
    QRect staticArea = frame.tile;
    if (staticPartIsValid && m_staticPartIsCached)
        staticArea &= inWholeTiles(areaOf(changes.resting, frame));
    const QRect stale = std::exchange(m_movingArea, movingArea) | staticArea;
    if (!staticArea.isEmpty())
        drawStatic(frame, now, staticArea);

    // Translucent objects are not cached, since a moving object may pass behind them.
    const QRect translucentArea = areaOf(m_meshes->table().translucentBounds(), frame);
    QRect live = movingArea | (stale & translucentArea);
    if (hasHook || live.intersects(translucentArea))
        live = hasHook ? frame.tile : frame.tile & inWholeTiles(live);
    // While the camera moves, the cache would not be used again.
    const bool cacheIsUseful = staticPartIsValid || frame.staticDetail == Detail::Full || translucentArea.isEmpty();
    m_staticPartIsCached = !hasHook && (live.isEmpty() || (cacheIsUseful && m_targets->canKeepResting()));
    if (!m_staticPartIsCached) {
        m_targets->bindResting();
        m_targets->clipTo(inWholeTiles(live));
        drawLive(frame, now, frame.tile);
        m_targets->restore(stale | live);
    } else {
        if (!live.contains(stale))
            m_targets->restore(stale);
        if (!live.isEmpty()) {
            m_targets->beginLive(live);
            drawLive(frame, now, live);
            m_targets->endLive(live);
        }
    }
    m_shown = hasHook ? std::nullopt : std::optional(now);
    return stale | live;
}

template <typename Draw>
void Renderer::forEachSlice(const Frame& frame, const Shown& now, const QRect& area, Draw draw) {
    const QTransform toLogical = toDevice(frame).inverted();
    const DepthSlices slices(frame.camera);
    // From far to near, for what is blended.
    for (int slice = slices.count(); slice-- > 0;) {
        const Camera camera = slices.camera(slice);
        m_gl.glEnable(GL_DEPTH_TEST);
        m_gl.glDepthRangef(slices.depthAtStartOf(slice), slices.depthAtStartOf(slice + 1));
        draw(SceneView{*frame.scene, camera, frame.theme, frame.look, frame.pixels, frame.tile.topLeft(),
                       toLogical.mapRect(QRectF(area)), toLogical.mapRect(QRectF(frame.tile)), now.staticDetail,
                       now.movingDetail, now.selectionStyle});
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
    const Bounds moving = movingBounds(frame);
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
    m_targets->clipTo(area & (areaOf(table.selectedBounds(), frame) | areaOf(movingBounds(frame), frame)));
    m_noAttributes.bind();
    m_gl.glBindTexture(GL_TEXTURE_2D, m_targets->pictureTexture());
    m_outline.bind().set("color", frame.theme.selection).set("width", qRound(outlineWidth * frame.look.pixelRatio));
    m_gl.glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace grip3d
