#include "render/MeshPipeline.h"

#include "camera/Screen.h"
#include "scene/FlushOrder.h"

namespace grip3d {
namespace {

constexpr std::array macroNames{"MOVING",  "IN_VIEW_SPACE", "DOTS",        "UNLIT",    "EDGES",  "CAP",
                                "WIDE",    "ROUND",         "PAINTED",     "TEXTURED", "MASKED", "CUT",
                                "BLENDED", "DRAWN_TWICE",   "SEE_THROUGH", "FLAT",     "SNAPPED"};

// With fewer, rounding to subpixels changes depths by more than a step of FlushOrder. OpenGL promises only four.
constexpr int enoughSubpixelBits = 8;

// Returns the height of a pixel at the target, in the shader's unit of length, which is the camera's distance.
double pixelInUnits(const Camera& camera) {
    return camera.pixelSizeAt(camera.distance()) / camera.distance();
}

// Depth bias is measured in the longer side of a pixel, as it is in picking.
double depthBiasUnit(const Camera& camera) {
    return pixelInUnits(camera) * longPixelSide(camera);
}

Mat4 projectionInUnits(const Camera& camera) {
    Mat4 projection = camera.projectionMatrix();
    if (isPerspective(camera)) {
        projection(2, 3) /= camera.distance();
    } else {
        projection.leftCols<3>() *= camera.distance();
        // The origin includes the lens shift, which may be too large for floats.
        projection.topRightCorner<2, 1>().setZero();
    }
    return projection;
}

QColor selectionTint(const SceneView& view) {
    QColor color = view.theme.selection;
    color.setAlphaF(view.selectionStyle == SelectionStyle::Outlined ? 0.12F
                    : view.selectionStyle == SelectionStyle::Tinted ? 0.6F
                                                                    : 0);
    return color;
}

void setMotion(Program& program, const Displacement& displacement) {
    const Motion& motion = displacement.motion();
    const Mat3 axes = displacement.frame().toRotationMatrix();
    const Vec3 cofactors = motion.scale.cwiseInverse() * motion.scale.prod();
    program.set("stretch", Mat3(axes * motion.scale.asDiagonal() * axes.transpose()));
    program.set("normalStretch", Mat3(axes * cofactors.normalized().asDiagonal() * axes.transpose()));
    program.set("turn", Quat(motion.rotation)).set("aboutOwnOrigin", displacement.pivot() ? 0.0 : 1.0);
}

// The bounds of a preview are far too large once the CPU places some of it, so the point is moved back if it can be.
bool dragMayHold(SceneData& scene, const Vec3& point) {
    if (!scene.previewBounds().contains(point))
        return false;
    const Displacement& displacement = scene.preview()->displacement;
    const std::optional<Vec3>& pivot = displacement.pivot();
    return !pivot ||
           scene.previewLayout().start().contains(
               Vec3(*pivot + displacement.linear().inverse() * (point - displacement.motion().translation - *pivot)));
}

}  // namespace

MeshPipeline::MeshPipeline(Gl& gl, InstanceTable& table)
    : m_gl(gl),
      m_table(table),
      m_hasGeometryShaders(!QOpenGLContext::currentContext()->isOpenGLES()),
      m_subpixelBits(integerOf(gl, GL_SUBPIXEL_BITS)) {}

void MeshPipeline::begin(const SceneView& view, Layer layer, const Output& output) {
    m_view = &view;
    m_layer = layer;
    m_output = output;
    m_features.reset();
}

void MeshPipeline::end() {
    m_view = nullptr;
    m_gl.glDisable(GL_CULL_FACE);
}

void MeshPipeline::use(DrawnShape shape, const DrawState& state, StoredMesh* mesh) {
    Features features = featuresOf(shape, state, mesh);
    apply(features.setFlag(Moving, m_layer == Layer::Spinning || m_layer == Layer::Dragged), shape, state, mesh);
}

void MeshPipeline::useInViewSpace(DrawnShape shape, const DrawState& state) {
    apply(featuresOf(shape, state, nullptr) | InViewSpace, shape, state, nullptr);
}

double MeshPipeline::widthOf(DrawnShape shape, const DrawState& state) const {
    return m_view->look.pixelRatio * (shape == DrawnShape::Edges ? 1 : state.width / DrawState::stepsPerPixel);
}

MeshPipeline::Features MeshPipeline::featuresOf(DrawnShape shape, const DrawState& state,
                                                const StoredMesh* mesh) const {
    const bool isLines = shape == DrawnShape::Edges || state.primitive == Primitive::Lines;
    const bool isPoints = state.primitive == Primitive::Points;
    Features features;
    features.setFlag(Dots, shape == DrawnShape::Dots)
        .setFlag(Edges, shape == DrawnShape::Edges)
        .setFlag(Cap, shape == DrawnShape::Cap);
    features.setFlag(Unlit, isLines || isPoints).setFlag(Cut, state.isCut);
    features.setFlag(Wide, isLines && m_hasGeometryShaders && widthOf(shape, state) > 1.2);
    features.setFlag(Round, isPoints && widthOf(shape, state) > 3);
    features.setFlag(Flat, m_output.kind == Output::Kind::Flat)
        .setFlag(DrawnTwice, m_output.kind == Output::Kind::HalfBlended);
    features.setFlag(Blended, m_output.kind == Output::Kind::Blended || m_output.kind == Output::Kind::HalfBlended);
    features.setFlag(SeeThrough,
                     m_view->look.seesThroughFaces() && features.testFlag(Blended) && !features.testFlag(Unlit));
    features.setFlag(Snapped, m_subpixelBits < enoughSubpixelBits && !features.testAnyFlags(Features(Unlit) | Dots));
    if (mesh && shape == DrawnShape::Mesh && mesh->isPainted()) {
        const Appearance& appearance = mesh->data->appearance();
        features.setFlag(Painted).setFlag(Textured, appearance.isTextured());
        features.setFlag(Masked, appearance.isTranslucent || appearance.material.alpha == Material::Alpha::Mask);
    }
    return features;
}

Program& MeshPipeline::programFor(Features features) {
    if (const auto known = m_programs.find(features.toInt()); known != m_programs.end())
        return known->second;
    QByteArrayList macros;
    for (size_t bit = 0; bit < macroNames.size(); ++bit) {
        if (features.testFlag(Feature(1 << bit)))
            macros.append(macroNames[bit]);
    }
    return m_programs.try_emplace(features.toInt(), Shader::Mesh, macros).first->second;
}

void MeshPipeline::apply(Features features, DrawnShape shape, const DrawState& state, StoredMesh* mesh) {
    Program& program = programFor(features);
    if (std::exchange(m_features, features) != features) {
        setView(program.bind(), features);
        m_state.reset();
    }
    if (features.testFlag(Painted)) {
        const Material& material = mesh->data->appearance().material;
        const bool blends = material.alpha == Material::Alpha::Blend;
        program.set("alphaCutoff", blends ? 0.02 : material.alphaCutoff).set("usesAlpha", blends ? 1.0 : 0.0);
        if (features.testFlag(Textured))
            m_table.meshes().bindTexture(*mesh);
    }
    if (std::exchange(m_state, state) == state)
        return;
    const double width = widthOf(shape, state);
    // Lines and points are lifted by more than their half width, or the surface that they lie on would hide a part.
    const double lift = features.testFlag(Unlit) ? 1 + 0.75 * width / m_view->look.pixelRatio : 0;
    // The edges of a translucent object stay clearer than its faces.
    const double opacity = std::min(1.0, (shape == DrawnShape::Edges ? 2.0 : 1.0) * state.opacity / DrawState::opaque);
    program.set("width", width)
        .set("opacity", opacity)
        .set("depthBias", (m_output.depthBias + lift) * depthBiasUnit(m_view->camera));
    if (!m_hasGeometryShaders)
        m_gl.glLineWidth(float(std::max(width, 1.0)));
    setCulling(shape == DrawnShape::Mesh && !features.testAnyFlags(Features(Unlit) | SeeThrough) ? state : DrawState());
}

void MeshPipeline::setCulling(const DrawState& state) {
    const bool isDragged = m_layer == Layer::Dragged;
    // An eye inside an object sees only its back faces.
    const bool mayHoldEye =
        isDragged && isPerspective(m_view->camera) && dragMayHold(m_view->scene, m_view->camera.eye());
    if (state.cullFace == CullFace::Neither || (mayHoldEye && !state.isSingleSided))
        return m_gl.glDisable(GL_CULL_FACE);
    const bool isMirrored = isDragged && m_view->scene.preview()->displacement.motion().scale.prod() < 0;
    m_gl.glEnable(GL_CULL_FACE);
    m_gl.glCullFace((state.cullFace == CullFace::Back) != isMirrored ? GL_BACK : GL_FRONT);
}

void MeshPipeline::setView(Program& program, Features features) const {
    const SceneView& view = *m_view;
    const Camera& camera = view.camera;
    const double unit = camera.distance();
    const Vec3 origin = viewOrigin(camera);
    const Displacement displacement = m_layer == Layer::Dragged ? view.scene.preview()->displacement : Displacement();
    const Motion& motion = displacement.motion();
    // Positions are relative to the pivot, so a selection stays precise however far it is moved.
    const Vec3 anchor = displacement.pivot().value_or(origin - motion.translation);
    const Vec3 anchorHigh = anchor.unaryExpr([](double value) { return double(nearestFloat(value)); });

    m_table.bind(program, view.scene.clock().time());
    program.set("anchorHigh", anchorHigh).set("anchorLow", Vec3(anchor - anchorHigh)).set("zero", 0);
    program.set("perUnit", 1 / unit);
    program.set("toView", Mat3(camera.orientation().conjugate().toRotationMatrix()))
        .set("projection", projectionInUnits(camera));
    program.set("pixelRatio", view.look.pixelRatio).set("pixelsPerUnit", view.look.pixelRatio / pixelInUnits(camera));
    program.set("pictureSize", QPointF(view.pixels.width(), view.pixels.height()))
        .set("tileOrigin", QPointF(view.tileOrigin));
    program.set("flushStep", FlushOrder::pixelsPerStep * depthBiasUnit(camera))
        .set("classOffset", FlushOrder::classOffset)
        .set("largestClass", FlushOrder::largestClass(camera.pixelSizeAt(unit)))
        .set("classesInView", FlushOrder::classesInView)
        .set("stepsPerClass", FlushOrder::stepsPerClass);

    const bool isStroke = features.testFlag(Unlit) && !features.testFlag(Edges);
    program.set("defaultColor", features.testFlag(Painted) ? QColor(Qt::white)
                                : isStroke                 ? view.theme.text
                                                           : view.theme.object);
    program.set("selectionColor", selectionTint(view))
        .set("selectionMask", view.selectionStyle == SelectionStyle::Outlined ? 1.0 : 0.0);
    program.set("inkColor", view.theme.text).set("flatColor", m_output.color).set("image", 1).set("usesAlpha", 1.0);
    program.set("edgesAreInk", view.look.seesThroughFaces() ? 1.0 : 0.0)
        .set("fill", view.look.style == XRayStyle ? 0.16 : 0.0);
    program.set("firstEdgeSpacing", firstEdgeSpacing).set("spacingRange", EdgeLines::spacingRange);
    if (features.testFlag(Snapped))
        program.set("subpixelsPerHalf", QPointF(view.pixels.width(), view.pixels.height()) * (1 << m_subpixelBits) / 2);
    if (features.testFlag(Cut))
        setSections(program);
    if (features.testFlag(Moving))
        setMotion(program.set("shift", Vec3((anchor - origin + motion.translation) / unit)), displacement);
}

void MeshPipeline::setSections(Program& program) const {
    const Camera& camera = m_view->camera;
    std::array<Mat4, 2> rows{Mat4::Zero(), Mat4::Zero()};
    int i = 0;
    for (const Plane& plane : m_view->look.sections.planes) {
        // The margin keeps a face that lies in the plane.
        const double height =
            Sections::heightOver(plane, viewOrigin(camera)) / camera.distance() - 0.02 * pixelInUnits(camera);
        rows[i / 3].row(i % 3) << (camera.orientation().conjugate() * plane.normal).transpose(), height;
        ++i;
    }
    program.set("sectionsA", rows[0]).set("sectionsB", rows[1]);
}

}  // namespace grip3d
