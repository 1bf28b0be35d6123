#include "support/Background.h"
#include "support/Pictures.h"

#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <QSignalSpy>

namespace grip3d::test {
namespace {

class Picture : public PictureTest {};
class PictureSamples : public PictureTest, public testing::WithParamInterface<int> {};
class PixelRatio : public PictureTest {};
class HostDrawing : public PictureTest {
protected:
    // A green rectangle at `y`, which covers `area` of X and Z. It relies on the state that a hook is promised.
    static void drawWall(const Camera& view, double y, const QRectF& area, float alpha = 1) {
        QOpenGLContext& context = *QOpenGLContext::currentContext();
        const QByteArray dialect =
            context.isOpenGLES() ? "#version 300 es\nprecision highp float;\n" : "#version 330 core\n";
        QOpenGLShaderProgram program;
        program.addShaderFromSourceCode(
            QOpenGLShader::Vertex,
            dialect + "uniform vec4 corners[4]; void main() { gl_Position = corners[gl_VertexID]; }");
        program.addShaderFromSourceCode(
            QOpenGLShader::Fragment,
            dialect + "uniform float alpha; out vec4 color; void main() { color = vec4(0.0, 1.0, 0.0, alpha); }");
        ASSERT_TRUE(program.bind());
        QList<QVector4D> corners;
        for (const QPointF& corner : {area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()}) {
            const Eigen::Vector4f clip =
                (view.projectionMatrix() * view.viewMatrix() * Vec(corner.x(), y, corner.y()).homogeneous())
                    .cast<float>();
            corners.append({clip.x(), clip.y(), clip.z(), clip.w()});
        }
        program.setUniformValueArray("corners", corners.constData(), 4);
        program.setUniformValue("alpha", alpha);
        QOpenGLVertexArrayObject noAttributes;
        const QOpenGLVertexArrayObject::Binder bound(&noAttributes);
        context.functions()->glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
};

TEST_F(Picture, IsDrawnInTheKindOfContextAskedFor) {
    const QSurfaceFormat asked = QSurfaceFormat::defaultFormat();
    EXPECT_EQ(widget.context()->isOpenGLES(), asked.renderableType() == QSurfaceFormat::OpenGLES);
    EXPECT_THAT(asked.profile(), testing::AnyOf(QSurfaceFormat::NoProfile, widget.context()->format().profile()));
}

TEST_F(Picture, FacesAreLitFlatAndEdgesSmooth) {
    addColored(cube, {}, Qt::red);
    EXPECT_EQ(colorAt(onScreen({-0.8, -1, -0.8})), colorAt(onScreen({0.8, -1, 0.8})));
    EXPECT_GT(colorAt(onScreen({0, 0, 1})).red(), colorAt(onScreen({0, -1, 0})).red() + 20);
    EXPECT_GT(colorAt(onScreen({0, -1, 0})).red(), colorAt(onScreen({1, 0, 0})).red() + 20);
    const QImage smooth = picture();
    widget.setSamples(0);
    EXPECT_THAT(differingPixels(smooth, picture()), testing::AllOf(testing::Gt(100), testing::Lt(2000)));
}

TEST_F(Picture, AMirroredOrInsideOutSolidLooksTheSame) {
    const ObjectId object = addColored(cube, {}, Qt::red);
    const QImage plain = picture();
    scene.setTransform(object, {Vec::Zero(), Quat::Identity(), {-1, 1, 1}});
    EXPECT_LT(differingPixels(plain, picture()), 10);
    scene.setMesh(object, Mesh::fromTriangles(cube.vertices(), {cube.indices().rbegin(), cube.indices().rend()}));
    EXPECT_LT(differingPixels(plain, picture()), 10);
    lookFrom({0, -0.5, 0});
    EXPECT_EQ(hueAt({0, 1, 0}), 'r');
}

TEST_F(Picture, ASolidThatIsDraggedOverTheEyeIsSeenFromInside) {
    scene.setSelection({addColored(cube, {{9, 0, 0}}, Qt::red)});
    lookFrom({0, -1.5, 0});
    ASSERT_TRUE(manipulator.begin());
    manipulator.update({{-9, 0, 0}, {0.3, Vec::UnitZ()}, Vec::Constant(3)});
    EXPECT_EQ(hueAt({0, 1, 0}), 'r');
}

TEST_F(Picture, ShellsOfOneMeshMayBeWoundEitherWay) {
    const Mesh ball = Mesh::sphere(1, 200);
    std::vector<Vec> vertices = ball.vertices();
    std::vector<quint32> indices = ball.indices();
    std::transform(ball.indices().rbegin(), ball.indices().rend(), std::back_inserter(indices),
                   [&](quint32 index) { return index + quint32(vertices.size()); });
    for (const Vec& vertex : ball.vertices())
        vertices.emplace_back(vertex * 0.9 + Vec(3, 0, 0));
    addColored(Mesh::fromTriangles(vertices, indices), {}, Qt::red);
    for (const Vec& middle : {Vec(0, 0, 0), Vec(3, 0, 0)})
        addColored(Mesh::sphere(0.5), {middle}, Qt::blue);
    EXPECT_EQ(hueAt({0, 0, 0}), 'r');
    EXPECT_EQ(hueAt({3, 0, 0}), 'r');
}

TEST_F(Picture, IsTheSameFarFromTheOriginAndAtAnySize) {
    widget.setTool(CombinedTool);
    QImage atOrigin;
    for (const auto& [origin, size] : {std::pair(Vec(0, 0, 0), 1.0), std::pair(Vec(1e7, 1e7, 0), 1.0),
                                       std::pair(Vec(0, 0, 0), 1e-6), std::pair(Vec(0, 0, 0), 1e9)}) {
        scene.clear();
        addColored(Mesh::torus(2 * size, size / 2), {origin + Vec(0.1, 0.2, 0.3) * size}, Qt::red);
        scene.selectAll();
        lookFrom(origin + Vec(7, -10, 6) * size, origin);
        if (atOrigin.isNull())
            atOrigin = picture();
        EXPECT_LT(differingPixels(atOrigin, picture()), 10) << size;
    }
}

TEST_F(Picture, ATinyPartInALargeSiteIsNeitherCutNorFighting) {
    // In millimetres: a part of 0.1 with a film of 0.001 on it, and 1 km away a wall with a sign 2 m before it.
    addColored(Mesh::box(Vec::Constant(0.1)), {}, Qt::green);
    addColored(Mesh::box({0.05, 0.002, 0.05}), {{0, -0.05, 0}}, Qt::red);
    addColored(Mesh::box({9e5, 1e3, 9e5}), {{0, 1e6, 0}}, Qt::green);
    addColored(Mesh::box({3e5, 1e3, 3e5}), {{3e5, 1e6 - 2e3, 0}}, Qt::blue);
    lookFrom({0.01, -0.4, 0.02});
    EXPECT_EQ(hueAt({0.04, -0.05, 0}), 'g');
    for (const double offset : {-1.0, -0.3, 0.4, 1.0}) {
        EXPECT_EQ(hueAt({0.02 * offset, -0.051, 0.01 * offset}), 'r');
        EXPECT_EQ(hueAt({3e5 + 1e5 * offset, 1e6, 1e5 * offset}), 'b');
    }
}

TEST_F(Picture, AnOrthographicZoomCutsNothing) {
    addColored(Mesh::box({2, 100, 2}), {}, Qt::red);
    addColored(cube, {{0, -60, 0}}, Qt::blue);
    widget.setProjection(OrthographicProjection);
    lookFrom({0, -1, 0});
    EXPECT_EQ(hueAt(Vec::Zero()), 'b');
}

TEST_F(Picture, HoverAndSelectionShowAndLeaveNoTrace) {
    const ObjectId object = addColored(cube, {}, Qt::blue);
    const QImage plain = picture();
    moveTo(onScreen(Vec::Zero()));
    const QImage hovered = picture();
    moveTo({2, 2});
    scene.setSelection({object});
    EXPECT_GT(differingPixels(plain, hovered, 20), 3000);
    EXPECT_GT(differingPixels(plain, picture(), 20), 3000);
    EXPECT_GT(differingPixels(hovered, picture(), 20), 3000);
    scene.setSelection({});
    EXPECT_EQ(differingPixels(plain, picture(), 0), 0);
}

TEST_F(Picture, TheSelectionIsOutlined) {
    scene.setSelection({addColored(cube, {}, Qt::blue)});
    lookFrom({0, -10, 0});
    const QPointF edge = onScreen({1, -1, 0});
    EXPECT_EQ(colorAt(edge + QPointF(1, 0)).rgb(), widget.theme().selection.rgb());
    EXPECT_EQ(hueOf(colorAt(edge + QPointF(4, 0))), '-');
}

TEST_P(PictureSamples, ASelectedFaceWinsOverOneInTheSamePlane) {
    widget.setSamples(GetParam());
    // The edges of both are drawn.
    widget.setDisplayStyle(ShadedStyle);
    const Mesh disc = Mesh::cylinder(3, 1);
    scene.setSelection({addColored(disc, {}, Qt::blue)});
    for (const Projection projection : {PerspectiveProjection, OrthographicProjection}) {
        widget.setProjection(projection);
        const QImage alone = picture();
        const ObjectId other = addColored(Mesh::cylinder(2, 1), {{0.3, 0.1, 0}, turn(1, Vec::UnitZ())}, Qt::red);
        EXPECT_LT(differingPixels(alone, picture()), 10);
        scene.remove(other);
    }
}
INSTANTIATE_TEST_SUITE_P(, PictureSamples, testing::Values(0, 4), testing::PrintToStringParamName());

TEST_F(Picture, HandlesLieOnTopAndLightUpForMouseAndPen) {
    scene.setSelection({addColored(Mesh::box(Vec::Constant(7)), {}, Qt::gray)});
    widget.setTool(TranslateTool);
    const QPointF tip = onScreen(fromPivot(Vec::UnitX(), 90));
    EXPECT_EQ(colorAt(tip), widget.theme().axes[0]);
    moveTo(tip);
    EXPECT_EQ(colorAt(tip), widget.theme().highlight);
    EXPECT_NE(colorAt(onScreen(fromPivot(Vec::UnitZ(), 90))), widget.theme().axes[2]);
    moveTo({2, 2});
    pen(tip);
    EXPECT_EQ(colorAt(tip), widget.theme().highlight);
}

TEST_F(Picture, TheGridAdaptsToTheZoomAndHidesBehindObjects) {
    for (const double away : {1e-3, 1.0, 1e5}) {
        lookFrom(Vec(7, -10, 6) * away);
        widget.setGridVisible(false);
        const QImage bare = picture();
        widget.setGridVisible(true);
        EXPECT_THAT(differingPixels(bare, picture()),
                    testing::AllOf(testing::Gt(2000), testing::Lt(bare.width() * bare.height() / 3)))
            << away;
    }
    lookFrom({7, -10, 6});
    addColored(Mesh::box({500, 500, 2}), {{0, 0, -1}}, Qt::red);
    const QImage floor = picture();
    widget.setGridVisible(false);
    EXPECT_LT(differingPixels(floor, picture()), 10);
}

TEST_F(Picture, FollowsThePaletteUnlessThemed) {
    widget.setPalette(QPalette(QColor(40, 40, 40)));
    EXPECT_LT(colorAt({5, 150}).lightness(), 80);
    widget.setPalette(QPalette(QColor(235, 235, 235)));
    EXPECT_GT(colorAt({5, 150}).lightness(), 200);
    Theme theme = widget.theme();
    widget.setColorSet(ColorBlindColors);
    EXPECT_NE(widget.theme().axes, theme.axes);
    theme.backgroundTop = theme.backgroundBottom = Qt::blue;
    widget.setTheme(theme);
    EXPECT_EQ(colorAt({5, 150}), QColor(Qt::blue));
}

TEST_F(Picture, AnIdleWidgetDrawsNothing) {
    addColored(cube, {}, Qt::red);
    moveTo({2, 2});
    waitForFirstFrames(widget);
    const QSignalSpy frames(&widget, &QOpenGLWidget::frameSwapped);
    moveTo({4, 4});
    QTest::qWait(300);
    EXPECT_EQ(frames.size(), 0);
}

TEST_F(Picture, DetailIsReducedOnlyInMotionAndByAboutAPixel) {
    widget.setSamples(0);
    addColored(Mesh::torus(3, 1, 400), {}, Qt::red);
    picture();
    finishBackgroundWork();
    pressAt({5, 5}, rightButton);
    moveTo({30, 15});
    const QImage moving = picture();
    release(rightButton);
    const QImage resting = picture();
    EXPECT_GT(differingPixels(moving, resting, 0), 2000);
    // Its outline is some 900 logical pixels long.
    EXPECT_LT(differingPixels(moving, resting, 60), 900 * pixelRatio());
    widget.setSamples(4);
    picture();
    widget.setSamples(0);
    EXPECT_EQ(differingPixels(resting, picture(), 0), 0);
}

TEST_F(PixelRatio, HitAreasAndPicksMatchTheDrawing) {
    const ObjectId object = addColored(cube, {}, Qt::blue);
    lookFrom({0, -10, 0});
    const QPointF corner = onScreen({1, -1, 1});
    EXPECT_EQ(hueOf(colorAt(corner + QPointF(-1.5, 1.5))), 'b');
    EXPECT_EQ(hueOf(colorAt(corner + QPointF(1.5, 1.5))), '-');
    EXPECT_EQ(hueOf(colorAt(corner + QPointF(-1.5, -1.5))), '-');
    click(corner + QPointF(-0.5, 0.5));
    EXPECT_EQ(scene.selection(), QList{object});
    widget.setTool(TranslateTool);
    moveTo({2, 2});
    const QPointF middle = onScreen(Vec::Zero());
    EXPECT_EQ(hueOf(colorAt(middle + QPointF(98, 0))), 'r');
    EXPECT_EQ(hueOf(colorAt(middle + QPointF(110, 0))), '-');
    EXPECT_EQ(widget.handleAt(middle + QPointF(110, 0)), GizmoHandle::TranslateX);
    EXPECT_FALSE(widget.handleAt(middle + QPointF(114, 0)));
}

TEST_F(HostDrawing, HidesOnlyWhatIsBehindItHoweverDeepTheView) {
    const Mesh plate = Mesh::box({100, 1, 100});
    addColored(plate, {{-150, 990, 0}}, Qt::red);
    addColored(plate, {{150, 1010, 0}}, Qt::red);
    widget.setPaintHook([](const Camera& view) { drawWall(view, 1000, {-400, -200, 800, 400}); });
    lookFrom({0, -0.4, 0});
    for (const bool isDeep : {false, true}) {
        if (isDeep) {
            addColored(Mesh::box(Vec::Constant(0.01)), {}, Qt::blue);
            addColored(Mesh::box({2e6, 1e3, 2e6}), {{0, 1e6, 0}}, Qt::blue);
        }
        EXPECT_EQ(hueAt({-150, 990, 0}), 'r') << isDeep;
        EXPECT_EQ(hueAt({150, 1010, 0}), 'g') << isDeep;
        EXPECT_EQ(hueAt({0, 0, 0}), isDeep ? 'b' : 'g');
        EXPECT_EQ(hueAt({0, 1000, 300}), isDeep ? 'b' : '-');
        EXPECT_EQ(camera().farPlane() / camera().nearPlane() > 1e4, isDeep);
    }
}

TEST_F(HostDrawing, CanBlendOverTheObjectsButStaysUnderTheHandles) {
    addColored(cube, {{-2, 3, 0}}, Qt::red);
    scene.setSelection({addColored(cube, {{2, -3, 0}}, Qt::blue)});
    widget.setTool(TranslateTool);
    lookFrom({0, -12, 0});
    const QColor plain = colorAt(onScreen({-2, 2, 0}));
    widget.setPaintHook(
        [](const Camera& view) {
            QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
            gl.glEnable(GL_BLEND);
            gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
            drawWall(view, 0, {-9, -9, 18, 18}, 0.5);
        },
        ManipulatorWidget::PaintStage::AfterObjects);
    for (const bool isDragging : {false, true}) {
        if (isDragging && manipulator.begin())
            manipulator.update({Vec(0.01, 0, 0)});
        ASSERT_EQ(manipulator.isActive(), isDragging);
        const QColor behindGlass = colorAt(onScreen({-2, 2, 0}));
        EXPECT_NEAR(behindGlass.red(), plain.red() / 2.0, 2);
        EXPECT_NEAR(behindGlass.green(), (plain.green() + 255) / 2.0, 2);
        EXPECT_EQ(hueAt({1.5, -4, -0.5}), 'b');
        EXPECT_EQ(hueAt(fromPivot(Vec::UnitX(), 90)), 'r');
    }
}

TEST_F(HostDrawing, SharesTheDepthBufferAndMayLeaveAnyState) {
    addColored(cube, {{-2, 3, 0}}, Qt::red);
    addColored(cube, {{2, -3, 0}}, Qt::blue);
    scene.selectAll();
    widget.setTool(TranslateTool);
    lookFrom({0, -12, 0});
    const QRectF wall(QPointF(-3, -3), QPointF(3, 0.3));
    widget.setPaintHook([&](const Camera& view) { drawWall(view, 0, wall); });
    const QImage tidy = picture();
    EXPECT_EQ(hueAt({-2, 2, -0.5}), 'g');
    EXPECT_EQ(hueAt({-2, 2, 0.8}), 'r');
    EXPECT_EQ(hueAt({1.5, -4, -0.5}), 'b');

    widget.setPaintHook([&](const Camera& view) {
        // An alpha of zero must not be taken for a selected object and outlined.
        drawWall(view, 0, wall, 0);
        QOpenGLExtraFunctions& gl = *QOpenGLContext::currentContext()->extraFunctions();
        for (const GLenum feature : {GL_BLEND, GL_CULL_FACE, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_RASTERIZER_DISCARD,
                                     GL_POLYGON_OFFSET_FILL, GL_SAMPLE_ALPHA_TO_COVERAGE})
            gl.glEnable(feature);
        gl.glViewport(3, 3, 9, 9);
        gl.glScissor(0, 0, 1, 1);
        gl.glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
        gl.glDepthMask(GL_FALSE);
        gl.glDepthFunc(GL_NEVER);
        gl.glStencilFunc(GL_NEVER, 0, 0);
        gl.glFrontFace(GL_CW);
        gl.glBlendEquation(GL_MIN);
        gl.glActiveTexture(GL_TEXTURE3);
        gl.glPixelStorei(GL_UNPACK_ROW_LENGTH, 7);
        gl.glBindFramebuffer(GL_FRAMEBUFFER, widget.defaultFramebufferObject());
    });
    EXPECT_EQ(differingPixels(tidy, picture(), 0), 0);
}

}  // namespace
}  // namespace grip3d::test
