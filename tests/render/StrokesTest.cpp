#include "support/Pictures.h"

namespace grip3d::test {
namespace {

class PixelRatioStrokes : public FrontPicture {
protected:
    ObjectId pickedAt(QPointF position) { return widget.viewController()->pickAt(position).value_or(Hit{}).object; }

    const Mesh upright = Mesh::polyline({{0, 0, -2}, {0, 0, 2}});
};
class PictureLabels : public FrontPicture {};

TEST_F(PixelRatioStrokes, HaveTheirSizeInPixelsAtAnyZoom) {
    const ObjectId line = addColored(upright, {{-1, 0, 0}}, Qt::black);
    const ObjectId point = addColored(Mesh::points({{1, 0, 0}}), {}, Qt::black);
    for (const auto& [size, distance] : {std::pair(3.0, 10.0), {9.0, 4.0}}) {
        lookFrom({0, -distance, 0});
        scene.setPixelSize(line, size);
        scene.setPixelSize(point, size);
        EXPECT_NEAR(widthAt({-1, 0, 0}), std::min(size, widestLine() / widget.devicePixelRatio()), 1.1);
        EXPECT_NEAR(widthAt({1, 0, 0}), size, 1.1);
    }
}

TEST_F(PixelRatioStrokes, ShowOnAFaceThatTheyLieInAndNotThroughIt) {
    scene.add(Mesh::box({6, 2, 6}), {{0, 1, 0}});
    const ObjectId line = addColored(upright, {}, Qt::black);
    // That is half of its width.
    EXPECT_GT(widthAt(Vec::Zero()), std::min(2.0, widestLine() / widget.devicePixelRatio()) / 2);
    EXPECT_EQ(pickedAt(onScreen(Vec::Zero()) + QPointF(2, 0)), line);
    scene.setTransform(line, {{0, 1, 0}});
    EXPECT_EQ(widthAt(Vec::Zero()), 0);
    EXPECT_NE(pickedAt(onScreen(Vec::Zero())), line);
}

TEST_F(PixelRatioStrokes, AreSelectedMovedAndSnappedTo) {
    const ObjectId line = scene.add(upright);
    const ObjectId cloud = scene.add(Mesh::points({{2, 0, 1}, {3, 0, -1}}));
    EXPECT_EQ(pickedAt(onScreen({2.5, 0, 0})), 0);
    click(onScreen({2, 0, 1}) + QPointF(1, 1));
    EXPECT_EQ(scene.selection(), QList{cloud});
    drag(onScreen({-1, 0, 3}), onScreen({1, 0, -3}));
    EXPECT_EQ(scene.selection(), QList{line});

    const auto snapped = [&](const Vec& nearby) {
        return manipulator.snapAt(onScreen(nearby), SnapToVertices | SnapToEdges).value().point;
    };
    EXPECT_TRUE(isNear(snapped({3.05, 0, -1}), {3, 0, -1}));
    EXPECT_TRUE(isNear(snapped({0.05, 0, 2}), {0, 0, 2}));
    EXPECT_TRUE(isNear(snapped({0.05, 0, 1}), {0, 0, 1}, 1e-6));

    widget.setTool(DirectTool);
    drag(onScreen({0, 0, 1}), onScreen({-2, 0, 1}));
    EXPECT_TRUE(isNear(scene.transform(line).position, {-2, 0, 0}, 1e-6));
}

TEST_F(PictureLabels, StackWhereTheyWouldOverlapAndAreElided) {
    scene.setLabel(scene.add(Mesh()), "Stock");
    scene.setLabel(scene.add(Mesh(), {{0, 1, 0}}), QString(5000, u'W'));
    const QPointF secondRow = onScreen(Vec::Zero()) - QPointF(0, 42);
    EXPECT_NE(colorAt(secondRow + QPointF(100, 0)), background);
    EXPECT_EQ(colorAt(secondRow + QPointF(170, 0)), background);
}

TEST_F(PictureLabels, FollowTheirObjectAndHideWithIt) {
    const ObjectId group = scene.add(Mesh());
    const QImage plain = picture();
    scene.setLabel(group, "<b>Pump</b>");
    const auto isMarked = [&](const Vec& point) { return colorAt(onScreen(point) - QPointF(0, 14)) != background; };
    EXPECT_TRUE(isMarked(Vec::Zero()));
    scene.setTransform(group, {{2, 0, -2}});
    EXPECT_FALSE(isMarked(Vec::Zero()));
    EXPECT_TRUE(isMarked({2, 0, -2}));
    scene.setVisible(group, false);
    EXPECT_EQ(differingPixels(plain, picture()), 0);
}

}  // namespace
}  // namespace grip3d::test
