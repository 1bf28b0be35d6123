// What is drawn is what is picked.
#include "support/Pictures.h"

#include <set>

namespace grip3d::test {
namespace {

class PickedPicture : public PictureTest {
protected:
    /// The hue of what a click at `point` selects.
    char clickedHue(const Vec& point) {
        const QList<ObjectId> before = scene.selection();
        click(onScreen(point));
        const QList<ObjectId> selected = scene.selection();
        scene.setSelection(before);
        send(QEvent(QEvent::Leave));
        return selected.size() == 1 ? hueOf(scene.color(selected.first())) : '-';
    }
    /// The hues that the picture has within `reach` of `center`, in a horizontal plane.
    std::string huesAround(const Vec& center, double reach) {
        const QImage image = picture();
        std::set<char> hues;
        for (int i = 0; i < 100; ++i) {
            const QPointF pixel = onScreen(center + dice.vector(reach).cwiseProduct(Vec(1, 1, 0)));
            hues.insert(hueOf(image.pixelColor((pixel * image.width() / widget.width()).toPoint())));
        }
        return {hues.begin(), hues.end()};
    }
    void lookDownAt(const Vec& target, double distance) {
        lookFrom(target + (dice.vector(1) + Vec(0, 0, 1.7)).normalized() * distance, target);
    }

    Dice dice{41};
};

TEST_F(PickedPicture, ASmallPartThatIsFlushInALargeOneIsOnTop) {
    for (int i = 0; i < 24; ++i) {
        SCOPED_TRACE(i);
        scene.clear();
        const double size = dice.between(i % 4 == 3 ? 8 : 4, 60);
        const auto addBlock = [&] { return addColored(Mesh::box({size, size, 4}), {{0, 0, -2}}, Qt::blue); };
        const ObjectId early = i % 2 == 0 ? addBlock() : 0;
        const ObjectId smaller = addColored(cube, {{0.3, 0.2, -1}}, Qt::red);
        const ObjectId block = early != 0 ? early : addBlock();
        widget.setProjection(i % 3 == 0 ? OrthographicProjection : PerspectiveProjection);
        lookDownAt({0.3, 0.2, 0}, dice.between(6, 40));
        scene.setSelection(i % 4 == 3 ? QList{block} : QList<ObjectId>());
        EXPECT_EQ(huesAround({0.3, 0.2, 0}, 0.6), "r");
        EXPECT_EQ(clickedHue({0.3, 0.2, 0}), 'r');
        EXPECT_EQ(scene.pick({{0.1, 0.4, 9}, -Vec::UnitZ()}).value().object, smaller);
    }
}

TEST_F(PickedPicture, OfTwoEqualPartsTheOneThatIsDrawnIsPicked) {
    for (int i = 0; i < 9; ++i) {
        scene.clear();
        addColored(cube, {{0, 0, -1}}, Qt::blue);
        addColored(cube, {{0.3 * (i % 3), 0, -1}}, Qt::red);
        lookDownAt(Vec::Zero(), 8);
        EXPECT_EQ(huesAround({0.3, 0, 0}, 0.5), std::string(1, clickedHue({0.3, 0, 0}))) << i;
    }
}

TEST_F(PickedPicture, ACoverOfHalfAPixelStillHides) {
    addColored(Mesh::box({20, 20, 4}), {{0, 0, -2}}, Qt::blue);
    lookFrom({0, -3, 25});
    addColored(cube, {{0, 0, -1 - camera().pixelSizeAt(25) / 2}}, Qt::red);
    EXPECT_EQ(huesAround(Vec::Zero(), 0.6), "b");
    EXPECT_EQ(clickedHue(Vec::Zero()), 'b');
}

TEST_F(PickedPicture, TheWallsOfACorridorInALargeBuildingStay) {
    // In metres: the two walls of the corridor, and a far corner of the building.
    const Mesh building = Mesh::fromTriangles({{-0.6, -50, -2},
                                               {-0.6, 50, -2},
                                               {-0.6, 0, 50},
                                               {0.6, -50, -2},
                                               {0.6, 50, -2},
                                               {0.6, 0, 50},
                                               {-50, -50, -2},
                                               {50, -50, -2},
                                               {50, -49, -2}},
                                              {0, 1, 2, 3, 4, 5, 6, 7, 8});
    const ObjectId object = addColored(building, {}, Qt::red);
    lookFrom({0, -10, 0}, {100, 200, 0});
    EXPECT_EQ(hueOf(colorAt({395, 150})), 'r');
    // Also while it is dragged there.
    scene.setTransform(object, {{0, 0, 500}});
    ASSERT_TRUE(manipulator.begin({{}, MoveChannel, QList{object}, {}, {}, {}}));
    manipulator.update({{0, 0, -500}});
    EXPECT_EQ(hueOf(colorAt({395, 150})), 'r');
}

TEST_F(PickedPicture, AThinPlateShowsAnywhereOnAVastFloor) {
    addColored(Mesh::box({1e7, 1e7, 100}), {{0, 0, -50}}, Qt::blue);
    for (int i = 0; i < 16; ++i) {
        SCOPED_TRACE(i);
        const Vec place(dice.between(-4e6, 4e6), dice.between(-4e6, 4e6), 0.5);
        addColored(Mesh::box({40, 40, 1}), {place}, Qt::red);
        widget.setProjection(i % 4 == 0 ? OrthographicProjection : PerspectiveProjection);
        lookDownAt(place, dice.between(100, 400));
        EXPECT_EQ(huesAround(place, 14), "r");
        EXPECT_EQ(huesAround(place + Vec(30, 0, -0.5), 4), "b");
        EXPECT_EQ(clickedHue(place), 'r');
    }
}

}  // namespace
}  // namespace grip3d::test
