#include "support/Pictures.h"
#include "support/Shapes.h"

namespace grip3d::test {
namespace {

class PictureEdges : public FrontPicture {};
class PixelRatioEdges : public FrontPicture {};
class PictureLighting : public FrontPicture {};

TEST_F(PixelRatioEdges, ShowAStepBetweenParallelFacesAtAnyZoomAndPlace) {
    const double least = 0.6 * std::min(1.0, widestLine() / widget.devicePixelRatio());
    for (const double distant : {0.0, 1e9}) {
        scene.clear();
        const Vec center = Vec::Constant(distant);
        scene.add(Mesh::box({40, 1, 40}), {center + Vec(0, 1, 0)});
        scene.add(cube, {center});
        for (const double distance : {5.0, 12.0}) {
            lookFrom(center - Vec(0, distance, 0), center);
            widget.setDisplayStyle(ShadedWithEdgesStyle);
            EXPECT_THAT(widthAt(center + Vec(1, 0, 0)), testing::AllOf(testing::Ge(least), testing::Le(2.1)));
            widget.setDisplayStyle(ShadedStyle);
            EXPECT_EQ(widthAt(center + Vec(1, 0, 0)), 0);
        }
    }
}

TEST_F(PictureEdges, FollowGivenFacesButNotTheDiagonalsOfAFlatFace) {
    const Square square;
    const ObjectId object = scene.add(square.mesh());
    EXPECT_EQ(widthAt(Vec::Zero()), 0);
    const std::vector<quint32> faces{1, 2};
    scene.setMesh(object,
                  Mesh::fromSource({.positions = square.positions, .indices = square.indices, .faceIds = faces}));
    EXPECT_GT(widthAt(Vec::Zero()), 0);
}

TEST_F(PictureEdges, AreHiddenBehindFacesUnlessTheStyleSeesThrough) {
    const ObjectId wall = addColored(Mesh::box({5, 1, 5}), {}, Qt::red);
    scene.add(cube, {{0, 3, 0}});
    EXPECT_EQ(widthAt({1, 0, 0}), 0);
    widget.setDisplayStyle(WireframeStyle);
    EXPECT_GT(widthAt({1, 0, 0}), 0);
    EXPECT_EQ(colorOf({1.8, 0, 0.3}), background);
    widget.setDisplayStyle(XRayStyle);
    EXPECT_GT(widthAt({1, 0, 0}), 0);
    EXPECT_LT(colorOf({1.8, 0, 0.3}).green(), 180);
    EXPECT_EQ(widget.viewController()->pickAt(onScreen({0, 0, 0}))->object, wall);
}

TEST_F(PictureEdges, OfAWireframeIncludeTheContourOfACurvedFace) {
    scene.add(Mesh::sphere(2));
    widget.setDisplayStyle(WireframeStyle);
    EXPECT_GT(widthAt({2, 0, 0}), 0);
    EXPECT_EQ(colorOf({0.5, 0, 0.5}), background);
}

TEST_F(PictureEdges, FadeWhereTheyWouldCrowd) {
    Dice dice(4);
    const Mesh tiny = Mesh::box(Vec::Constant(0.05));
    for (int i = 0; i < 3000; ++i)
        scene.add(tiny, {dice.vector(2), dice.rotation()});
    const QImage withEdges = picture();
    widget.setDisplayStyle(ShadedStyle);
    EXPECT_EQ(differingPixels(withEdges, picture()), 0);
}

TEST_F(PictureEdges, StayWithinAPixelWhileTheViewMoves) {
    const Mesh pin = Mesh::cylinder(1, 1, 4096);
    for (int y = 0; y < 8; ++y)
        scene.add(pin, {{0, 2.0 * y, 0}, turn(90 * degree, Vec::UnitX()), Vec::Constant(1 + 0.3 * y)});
    widget.setAnimationDuration(0);
    picture();
    pressAt({5, 5}, middleButton);
    moveTo({20, 5});
    for (const double x : {-1.0, 1.0})
        EXPECT_LT(std::min({colorAt(onScreen({x, 0, 0}) - QPointF(1, 0)).value(), colorOf({x, 0, 0}).value(),
                            colorAt(onScreen({x, 0, 0}) + QPointF(1, 0)).value()}),
                  125);
}

TEST_F(PictureEdges, OfALargeMeshAppearByThemselves) {
    scene.add(Mesh::box({40, 1, 40}), {{0, 3, 0}});
    // An open triangle, and more beside the view than a frame waits for.
    std::vector<Vec> corners{{1, 0, -2}, {1, 0, 2}, {-2, 0, 0}};
    for (int i = 0; i < 200'000; ++i)
        corners.insert(corners.end(), {{9, 0, 1e-5 * i}, {9, 1e-5, 1e-5 * i}, {9.1, 0, 1e-5 * i}});
    scene.add(Mesh::fromSource({corners}));
    picture();
    int frames = 0;
    QObject::connect(&widget, &QOpenGLWidget::frameSwapped, [&] { ++frames; });
    ASSERT_TRUE(QTest::qWaitFor([&] { return frames > 1; }, 20'000));
    EXPECT_TRUE(QTest::qWaitFor([&] { return widthAt({1, 0, 0}) > 0; }, 20'000));
}

TEST_F(PictureEdges, OfAHugeObjectLieOnItsBorder) {
    scene.add(Mesh::box({2e7, 1, 2e7}), {{1e7 + 0.3, 0, 0}});
    addColored(Mesh::box({8, 1, 8}), {{0, 2, 0}}, widget.theme().object);
    EXPECT_GT(widthAt({0.3, 0, 0}), 0);
}

TEST_F(PictureLighting, TellsTheFacesOfACubeApartInAnyColour) {
    const ObjectId object = scene.add(cube);
    lookFrom({6, -6, 6});
    for (const QColor color : {Qt::black, Qt::darkBlue, Qt::gray, Qt::white}) {
        scene.setColor(object, color);
        const int top = colorOf({0, 0, 1}).value(), left = colorOf({0, -1, 0}).value(),
                  right = colorOf({1, 0, 0}).value();
        EXPECT_GE(top - left, 8) << color.name().toStdString();
        EXPECT_GE(left - right, 8) << color.name().toStdString();
    }
}

TEST_F(PictureLighting, PutsAHighlightOnABlackSphere) {
    addColored(Mesh::sphere(2), {}, Qt::black);
    EXPECT_GT(colorOf({-0.54, 0, 0.72}).value(), colorOf({1.4, 0, 0.7}).value() + 60);
}

TEST_F(PictureLighting, KeepsAFaintOutlineOfAHiddenSelection) {
    const ObjectId hidden = scene.add(cube, {{0, 3, 0}});
    addColored(Mesh::box({6, 1, 6}), {}, Qt::blue);
    scene.setSelection({hidden});
    const QColor outline = colorAt(onScreen({1, 0, 0}) + QPointF(1, 0));
    EXPECT_THAT(outline.red(), testing::AllOf(testing::Gt(60), testing::Lt(180)));
    EXPECT_LT(colorOf(Vec::Zero()).red(), 30);
}

TEST_F(PictureLighting, TintsAllOfASealedGroupUnderThePointer) {
    const ObjectId group = scene.add(Mesh());
    addColored(cube, {{-2, 0, 0}}, Qt::blue, group);
    addColored(cube, {{2, 0, 0}}, Qt::blue, group);
    moveTo(onScreen({-2, 0, 0}));
    EXPECT_LT(colorOf({2, 0, 0}).red(), 30);
    scene.setSealed(group, true);
    EXPECT_GT(colorOf({2, 0, 0}).red(), 45);
    EXPECT_EQ(colorOf({2, 0, 0}), colorOf({-2, 0, 0}));
}

}  // namespace
}  // namespace grip3d::test
