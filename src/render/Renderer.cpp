#include "render/Renderer.h"

#include "render/DepthSlices.h"

#include <QOpenGLContext>

namespace grip3d {
namespace {

// With more selected objects than this, outlines merge into noise, so a stronger tint is used.
constexpr qsizetype mostOutlined = 2000;
constexpr double outlineWidth = 2;

// Selected objects write an alpha of zero. Multisampling smooths that mask, and with it the outline.
constexpr const char* outlineShader = R"(
out vec4 fragment;
uniform sampler2D picture;
uniform vec4 color;
uniform int width;
float maskAt(ivec2 offset) {
    return texelFetch(picture, clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), textureSize(picture, 0) - 1), 0).a;
}
void main() {
    vec4 here = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    float around = min(min(maskAt(ivec2(width, 0)), maskAt(ivec2(-width, 0))), min(maskAt(ivec2(0, width)), maskAt(ivec2(0, -width))));
    fragment = vec4(mix(here.rgb, color.rgb, max(here.a - around, 0.0)), 1.0);
})";

double pixelRatioOf(const Frame& frame) {
    return frame.pixels.height() / frame.camera.viewport().height();
}

// From logical pixels, counted from the top, to those of OpenGL.
QTransform toDevice(const Frame& frame) {
    const QSizeF viewport = frame.camera.viewport();
    return {frame.pixels.width() / viewport.width(), 0, 0, -pixelRatioOf(frame), 0, double(frame.pixels.height())};
}

QRect areaOf(const QRectF& logical, double margin, const Frame& frame) {
    const QRectF grown = toDevice(frame).mapRect(logical.adjusted(-margin, -margin, margin, margin));
    return (grown & QRectF(QPointF(), frame.pixels)).toAlignedRect();
}

// The device pixels that a box, and an outline round it, can cover.
QRect areaOf(const Bounds& bounds, const Frame& frame) {
    if (bounds.isEmpty() || (isPerspective(frame.camera) && depthRange(frame.camera, bounds).second < 0))
        return {};
    QPolygonF corners;
    for (int i = 0; i < 8; ++i) {
        if (!isInFront(frame.camera, cornerOf(bounds, i)))
            return {QPoint(), frame.pixels};
        corners.append(screenPosition(frame.camera, cornerOf(bounds, i)));
    }
    return areaOf(corners.boundingRect(), outlineWidth + 2, frame);
}

// llvmpipe lets some samples of a multisampled pixel leak past a scissor's edge, except where a tile ends.
QRect inWholeTiles(const QRect& area) {
    constexpr int last = 63;
    return area.isEmpty() ? area
                          : QRect(QPoint(area.left() & ~last, area.top() & ~last),
                                  QPoint(area.right() | last, area.bottom() | last));
}

bool isSameDisplacement(const std::optional<Displacement>& a, const std::optional<Displacement>& b) {
    return a && b ? a->linear() == b->linear() && a->motion().translation == b->motion().translation : !a && !b;
}

}  // namespace

Renderer::Renderer(QOpenGLContext& context)
    : m_gl(*context.extraFunctions()),
      m_backdrop(m_gl),
      m_overlay(m_gl),
      m_outline(fullScreenVertexShader, outlineShader) {
    m_noAttributes.create();
    m_meshAttributes.create();
}

Detail Renderer::draw(const Frame& frame, SlotSet& changed, const Overlay& overlay) {
    resetState(m_gl);
    if (!m_targets || !m_targets->suits(frame.pixels, frame.samples)) {
        m_targets.reset();
        m_targets = std::make_unique<Targets>(m_gl, frame.pixels, frame.samples);
        m_shown.reset();
    }
    if (std::exchange(m_scene, frame.scene).lock() != frame.scene) {
        m_meshes = std::make_unique<MeshPass>(m_gl);
        m_shown.reset();
    }
    const InstanceTable::Changes changes = m_meshes->update(*frame.scene, changed);
    changed.clear();

    const Shown now = describe(frame);
    present(frame, overlay, updatePicture(frame, now, changes));
    m_meshes->startBackgroundWork();
    return now.staticDetail == Detail::Reduced ? Detail::Reduced : now.movingDetail;
}

Renderer::Shown Renderer::describe(const Frame& frame) const {
    const InstanceTable& table = m_meshes->table();
    const auto heavy = [&](Layer layer) { return isHeavy(table, table.members(layer)); };
    const auto detail = [](bool reduced) { return reduced ? Detail::Reduced : Detail::Full; };
    const Slot hovered = frame.scene->table().find(frame.hovered);
    const Preview* preview = frame.scene->preview();
    return {frame.camera,
            frame.theme,
            frame.grid,
            detail(frame.staticDetail == Detail::Reduced && heavy(Layer::Static)),
            detail(frame.movingDetail == Detail::Reduced &&
                   (heavy(Layer::Spinning) || heavy(Layer::Dragged) || heavy(Layer::CpuPlaced))),
            table.selectedCount() > mostOutlined ? SelectionStyle::Tinted : SelectionStyle::Outlined,
            table[hovered].layer == Layer::None || table[hovered].layer == Layer::Dragged ? rootSlot : hovered,
            frame.scene->clock().time(),
            preview ? std::optional(preview->displacement) : std::nullopt,
            preview ? preview->poses : std::vector<Transform>(),
            faceTintsOf(*frame.scene, frame.hoveredElement, frame.theme)};
}

bool Renderer::hasSameStaticPart(const Shown& a, const Shown& b) {
    return isSamePicture(a.camera, b.camera) && a.theme == b.theme && a.grid == b.grid &&
           a.staticDetail == b.staticDetail && a.selectionStyle == b.selectionStyle;
}

bool Renderer::hasSameMovingPart(const Shown& a, const Shown& b) {
    return a.movingDetail == b.movingDetail && a.hovered == b.hovered && a.time == b.time &&
           isSameDisplacement(a.displacement, b.displacement) && a.poses == b.poses && a.faces == b.faces;
}

Bounds Renderer::movingBounds(const Frame& frame) const {
    return m_meshes->table().spinBounds().merged(frame.scene->previewBounds());
}

QRect Renderer::updatePicture(const Frame& frame, const Shown& now, const InstanceTable::Changes& changes) {
    // We cannot know when a host's own drawing changes, so with a hook every frame is drawn in full.
    const bool hasHook = frame.paintBefore || frame.paintAfter;
    const bool staticPartIsValid = m_shown && !hasHook && hasSameStaticPart(*m_shown, now);
    if (staticPartIsValid && !changes.members && hasSameMovingPart(*m_shown, now))
        return {};
    QRect movingArea = areaOf(movingBounds(frame), frame) | areaOf(frame.scene->index().boundsOf(now.hovered), frame);
    for (const FaceTint& tint : now.faces)
        movingArea |= areaOf(frame.scene->index().boundsOf(tint.slot), frame);
    QRect staticArea = m_targets->whole();
    if (staticPartIsValid && m_staticPartIsCached)
        staticArea &= inWholeTiles(areaOf(changes.resting, frame));
    const QRect stale = std::exchange(m_movingArea, movingArea) | staticArea;
    if (!staticArea.isEmpty())
        drawStatic(frame, now, staticArea);
    m_staticPartIsCached = !hasHook && (movingArea.isEmpty() || m_targets->canKeepResting());
    if (!m_staticPartIsCached) {
        m_targets->bindResting();
        drawMoving(frame, now);
        if (frame.paintAfter)
            drawHostAfter(frame);
        m_targets->restore(stale | movingArea);
    } else {
        if (!movingArea.contains(stale))
            m_targets->restore(stale);
        if (!movingArea.isEmpty()) {
            m_targets->beginLive(movingArea);
            drawMoving(frame, now);
            m_targets->endLive(movingArea);
        }
    }
    m_shown = hasHook ? std::nullopt : std::optional(now);
    return stale | movingArea;
}

template <typename Draw>
void Renderer::forEachSlice(const Frame& frame, const Shown& now, const QRect& area, Draw draw) {
    const QRectF window = toDevice(frame).inverted().mapRect(QRectF(area));
    const DepthSlices slices(frame.camera);
    for (int slice = 0; slice < slices.count(); ++slice) {
        const Camera camera = slices.camera(slice);
        m_gl.glEnable(GL_DEPTH_TEST);
        m_gl.glDepthRangef(slices.depthAtStartOf(slice), slices.depthAtStartOf(slice + 1));
        draw(MeshPass::View{*frame.scene, camera, window, frame.theme, pixelRatioOf(frame), now.selectionStyle});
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
        forEachSlice(frame, now, area, [&](const MeshPass::View& view) {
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
    forEachSlice(frame, now, area,
                 [&](const MeshPass::View& view) { m_meshes->draw(view, Layer::Static, now.staticDetail); });
    m_noAttributes.bind();
    if (frame.grid)
        m_backdrop.drawGrid(frame.camera, *frame.grid, frame.theme, pixelRatioOf(frame));
    m_gl.glDisable(GL_DEPTH_TEST);
    m_gl.glDisable(GL_SCISSOR_TEST);
}

void Renderer::drawMoving(const Frame& frame, const Shown& now) {
    constexpr GLint moved = 1;
    constexpr GLint tinted = 2;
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
    forEachSlice(frame, now, m_targets->whole(), [&](const MeshPass::View& view) {
        for (const Layer layer : {Layer::Spinning, Layer::Dragged, Layer::CpuPlaced})
            m_meshes->draw(view, layer, now.movingDetail);
    });
    if (behindGrid) {
        // Moving objects have painted over the grid, so draw it again where it is in front of them.
        m_gl.glStencilFunc(GL_EQUAL, moved, 0xff);
        m_noAttributes.bind();
        m_backdrop.drawGrid(frame.camera, *frame.grid, frame.theme, pixelRatioOf(frame));
    }
    if (now.hovered != rootSlot || !now.faces.empty()) {
        m_gl.glEnable(GL_STENCIL_TEST);
        m_gl.glStencilFunc(GL_NOTEQUAL, tinted, 0xff);
        m_gl.glEnable(GL_BLEND);
        m_meshAttributes.bind();
        forEachSlice(frame, now, m_targets->whole(), [&](const MeshPass::View& view) {
            m_meshes->drawFaces(view, now.faces);
            if (now.hovered != rootSlot)
                m_meshes->drawHover(view, now.hovered);
        });
        m_gl.glDisable(GL_BLEND);
    }
    m_gl.glDisable(GL_STENCIL_TEST);
    m_gl.glDisable(GL_DEPTH_TEST);
}

void Renderer::drawHostAfter(const Frame& frame) {
    const DepthSlices slices(frame.camera);
    // From far to near, so that the host can blend.
    for (int slice = slices.count(); slice-- > 0;) {
        resetState(m_gl);
        m_targets->bindResting();
        m_gl.glEnable(GL_DEPTH_TEST);
        m_gl.glDepthRangef(slices.depthAtStartOf(slice), slices.depthAtStartOf(slice + 1));
        // The alpha channel holds the selection mask.
        m_gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
        frame.paintAfter(slices.camera(slice));
    }
    resetState(m_gl);
}

void Renderer::present(const Frame& frame, const Overlay& overlay, const QRect& changed) {
    const LabelStyle style{frame.font, pixelRatioOf(frame), frame.camera.viewport()};
    const QRectF redrawn = m_overlay.take(overlay, style);
    QRect area = redrawn.isNull() ? changed : changed | areaOf(redrawn, 1, frame);
    if (std::exchange(m_presentedTo, frame.framebuffer) != frame.framebuffer || frame.contents == Contents::Unknown)
        area = m_targets->whole();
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
    if (table.selectedCount() == 0 || table.selectedCount() > mostOutlined)
        return;
    m_targets->clipTo(area & (areaOf(table.selectedBounds(), frame) | areaOf(movingBounds(frame), frame)));
    m_noAttributes.bind();
    m_gl.glBindTexture(GL_TEXTURE_2D, m_targets->pictureTexture());
    m_outline.bind().set("color", frame.theme.selection).set("width", qRound(outlineWidth * pixelRatioOf(frame)));
    m_gl.glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace grip3d
