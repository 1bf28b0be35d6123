#include "render/MeshPass.h"

#include "camera/Screen.h"
#include "render/MeshShaders.h"
#include "scene/FlushOrder.h"

namespace grip3d {
namespace {

// Returns the height of a pixel at the target, in the shader's unit of length, which is the camera's distance.
double pixelInUnits(const Camera& camera) {
    return camera.pixelSizeAt(camera.distance()) / camera.distance();
}

// Depth bias is measured in the longer side of a pixel, as it is in picking.
double depthBiasUnit(const Camera& camera) {
    return pixelInUnits(camera) * longPixelSide(camera);
}

}  // namespace

MeshPass::Programs::Programs(const QByteArray& defines)
    : meshes(meshVertexShader, meshFragmentShader, defines),
      dots(meshVertexShader, dotFragmentShader, defines + "#define DOTS\n"),
      hover(meshVertexShader, hoverFragmentShader, defines) {}

MeshPass::MeshPass(Gl& gl)
    : m_gl(gl),
      m_throttle(gl),
      m_table(gl),
      m_placed({}),
      m_moving("#define MOVING\n"),
      m_clipped("#define CLIPPED\n") {}

InstanceTable::Changes MeshPass::update(SceneData& scene, const SlotSet& changed) {
    InstanceTable::Changes changes = m_table.update(scene, changed);
    if (changes.members) {
        m_batch.update(m_table);
        for (CachedList& cached : m_lists)
            cached.pixelSize.reset();
    }
    return changes;
}

void MeshPass::rebuild(CachedList& cached, const View& view, std::span<const Slot> members, Detail detail) {
    std::vector<DrawItem> items = chooseVisible(m_table, members, view.camera, view.window, detail);
    cached.clipped.takeFrom(items, m_table, view.scene, view.camera);
    cached.list.fill(items, m_table, m_batch);
}

MeshPass::CachedList& MeshPass::visibleList(const View& view, Layer layer, Detail detail) {
    CachedList& cached = m_lists[int(layer)];
    const double pixelSize = detail == Detail::Reduced ? view.camera.pixelSizeAt(1) : 0;
    // A list with positions that the CPU computed is stale as soon as they move.
    const bool isPlacedByCpu = layer == Layer::CpuPlaced || (layer == Layer::Spinning && !cached.clipped.isEmpty());
    if (isPlacedByCpu || cached.pixelSize != pixelSize || cached.window != view.window || !cached.camera ||
        !isSamePicture(*cached.camera, view.camera))
        rebuild(cached, view, m_table.members(layer), detail);
    cached.camera = view.camera;
    cached.window = view.window;
    cached.pixelSize = pixelSize;
    return cached;
}

MeshPass::CachedList& MeshPass::draggedList(const View& view, Detail detail) {
    // The list is rebuilt only when part of the selection has changed its size on screen by a quarter, so most pointer
    // moves do no work per object. At full detail, a move never rebuilds it.
    const Displacement& displacement = view.scene.preview()->displacement;
    const double growth = displacement.motion().scale.cwiseAbs().maxCoeff();
    std::array<double, 8> sizes{};
    for (int i = 0; i < 8 && detail == Detail::Reduced && !displacement.scalesUnevenly(); ++i) {
        const Vec3 corner = cornerOf(view.scene.previewLayout().start(), i);
        sizes[i] = std::max(pixelSizeAt(view.camera, corner + displacement.offsetAt(corner)) / growth, 0.0);
    }
    const auto isSimilar = [](double a, double b) { return a <= 1.25 * b && b <= 1.25 * a; };
    CachedList& cached = m_lists[int(Layer::Dragged)];
    if (!cached.pixelSize || !std::equal(sizes.begin(), sizes.end(), m_draggedPixelSizes.begin(), isSimilar)) {
        cached.list.fill(chooseAll(m_table, m_table.members(Layer::Dragged), view.camera, displacement, detail),
                         m_table, m_batch);
        cached.pixelSize = sizes.front();
        m_draggedPixelSizes = sizes;
    }
    return cached;
}

void MeshPass::prepare(Program& program, const View& view, Layer layer) {
    const Camera& camera = view.camera;
    const double unit = camera.distance();
    const Vec3 origin = viewOrigin(camera);
    const Displacement displacement = layer == Layer::Dragged ? view.scene.preview()->displacement : Displacement();
    const Motion& motion = displacement.motion();
    // Positions are relative to the pivot, so a selection stays precise however far it is moved.
    const Vec3 anchor = displacement.pivot().value_or(origin - motion.translation);
    const Vec3 anchorHigh = anchor.unaryExpr([](double value) { return double(nearestFloat(value)); });

    Mat4 projection = camera.projectionMatrix();
    if (isPerspective(camera)) {
        projection(2, 3) /= unit;
    } else {
        projection.leftCols<3>() *= unit;
        // The origin includes the lens shift, which may be too large for floats.
        projection.topRightCorner<2, 1>().setZero();
    }
    QColor selection = view.theme.selection;
    const bool outlined = view.selectionStyle == SelectionStyle::Outlined;
    selection.setAlphaF(outlined ? 0.12F : 0.6F);

    m_table.bind(program.bind(), view.scene.clock().time());
    program.set("anchorHigh", anchorHigh).set("anchorLow", Vec3(anchor - anchorHigh)).set("perUnit", 1 / unit);
    program.set("toView", Mat3(camera.orientation().conjugate().toRotationMatrix())).set("projection", projection);
    program.set("pixelsPerUnit", view.pixelRatio / pixelInUnits(camera));
    program.set("flushStep", FlushOrder::pixelsPerStep * depthBiasUnit(camera))
        .set("classOffset", FlushOrder::classOffset)
        .set("largestClass", FlushOrder::largestClass(camera.pixelSizeAt(unit)))
        .set("classesInView", FlushOrder::classesInView)
        .set("stepsPerClass", FlushOrder::stepsPerClass);
    program.set("defaultColor", view.theme.object)
        .set("selectionColor", selection)
        .set("selectionMask", outlined ? 1.0 : 0.0);
    if (&programsFor(layer) != &m_moving)
        return;
    const Mat3 axes = displacement.frame().toRotationMatrix();
    const Vec3 cofactors = motion.scale.cwiseInverse() * motion.scale.prod();
    program.set("stretch", Mat3(axes * motion.scale.asDiagonal() * axes.transpose()));
    program.set("normalStretch", Mat3(axes * cofactors.normalized().asDiagonal() * axes.transpose()));
    program.set("turn", Quat(motion.rotation)).set("aboutOwnOrigin", displacement.pivot() ? 0.0 : 1.0);
    program.set("shift", Vec3((anchor - origin + motion.translation) / unit));
}

void MeshPass::draw(const View& view, Layer layer, Detail detail) {
    if (m_table.members(layer).empty())
        return;
    auto handedness = DrawList::Handedness::Kept;
    if (layer == Layer::Dragged && isPerspective(view.camera) && view.scene.previewBounds().contains(view.camera.eye()))
        handedness = DrawList::Handedness::Unknown;
    else if (layer == Layer::Dragged && view.scene.preview()->displacement.motion().scale.prod() < 0)
        handedness = DrawList::Handedness::Mirrored;

    CachedList& cached = layer == Layer::Dragged ? draggedList(view, detail) : visibleList(view, layer, detail);
    DrawList& list = cached.list;
    if (!cached.clipped.isEmpty()) {
        prepare(m_clipped.meshes, view, Layer::Static);
        cached.clipped.draw(m_gl);
    }
    if (list.hasMeshes()) {
        prepare(programsFor(layer).meshes, view, layer);
        list.drawMeshes(m_gl, m_throttle, m_table.meshes(), m_batch, handedness);
    }
    if (list.hasDots()) {
        prepare(programsFor(layer).dots, view, layer);
        list.drawDots(m_gl, m_throttle);
    }
}

void MeshPass::drawHover(const View& view, Slot slot) {
    // The hover tint may use a coarse level of detail. A depth bias keeps it in front of the full-detail surface.
    const Layer layer = m_table[slot].layer;
    const std::span members(&slot, 1);
    const Detail detail = isHeavy(m_table, members) ? Detail::Reduced : Detail::Full;
    rebuild(m_hover, view, members, detail);
    const bool isClipped = !m_hover.clipped.isEmpty();
    Program& program = isClipped ? m_clipped.hover : programsFor(layer).hover;
    prepare(program, view, isClipped ? Layer::Static : layer);
    program.set("depthBias",
                depthBiasUnit(view.camera) * (detail == Detail::Reduced ? 4 : 2 * FlushOrder::pixelsPerStep));
    program.set("tint", QColor(255, 255, 255, 51));
    if (isClipped)
        m_hover.clipped.draw(m_gl);
    else
        m_hover.list.drawMeshes(m_gl, m_throttle, m_table.meshes(), m_batch, DrawList::Handedness::Kept);
}

void MeshPass::drawFaces(const View& view, const std::vector<FaceTint>& tints) {
    m_faces.update(tints);
    for (size_t i = 0; i < tints.size(); ++i) {
        const Instance& instance = m_table[tints[i].slot];
        Program& program = programsFor(instance.layer).hover;
        prepare(program, view, instance.layer);
        // The object may have been drawn at a coarse level of detail.
        const double bias = isHeavy(m_table, {&tints[i].slot, 1}) ? 4 : 2 * FlushOrder::pixelsPerStep;
        program.set("depthBias", depthBiasUnit(view.camera) * bias).set("tint", tints[i].color);
        m_faces.draw(m_gl, i, m_table.meshes()[instance.mesh]);
    }
}

}  // namespace grip3d
