#include "support/Pictures.h"

namespace grip3d::test {
namespace {

// Three blue boxes stand in a row, and the one on the left is selected.
class Highlights : public PictureTest {
protected:
    Highlights() {
        scene.setSelection({addColored(cube, {{-3, 0, 0}}, Qt::blue)});
        addColored(cube, {}, Qt::blue);
        addColored(cube, {{3, 0, 0}}, Qt::blue);
    }
    int redAt(const Vec& point) { return colorAt(onScreen(point)).red(); }
};

TEST_F(Highlights, ShowThePartsThatTouchUntilTheyPart) {
    widget.setCollisionsEnabled(true);
    const int plain = redAt({0, -1, 0});
    ASSERT_TRUE(manipulator.begin());
    manipulator.update({{5, 0, 0}});
    EXPECT_GT(redAt({0, -1, 0}), plain + 40);
    EXPECT_GT(redAt({-2, -1, 0}), plain + 40);
    EXPECT_NEAR(redAt({3, -1, 0}), plain, 10);
    manipulator.update({{0.5, 0, 0}});
    EXPECT_EQ(redAt({0, -1, 0}), plain);
}

TEST_F(Highlights, SkipTheHiddenMembersOfAHoveredGroup) {
    const ObjectId group = addColored(cube, {{0, 0, 2}}, Qt::blue);
    scene.setVisible(addColored(cube, {}, Qt::blue, group), false);
    scene.setSealed(group, true);
    const int plain = redAt({0, -1, 2});
    moveTo(onScreen({0, -1, 2}));
    EXPECT_GT(redAt({0, -1, 2}), plain + 20);
}

TEST_F(Highlights, ShowOnlyTheFaceThatIsMeasured) {
    const int front = redAt({0.5, -1, 0.5}), top = redAt({0, 0, 1});
    widget.setMeasuring(true);
    moveTo(onScreen({-0.3, -1, -0.3}));
    EXPECT_GT(redAt({0.5, -1, 0.5}), front + 40);
    EXPECT_EQ(redAt({0, 0, 1}), top);
}

}  // namespace
}  // namespace grip3d::test
