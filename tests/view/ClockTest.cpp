// What happens as time passes, on a clock that the test sets.
#include "support/HostStage.h"

namespace grip3d::test {
namespace {

class GivenTime : public HostTest {};

TEST_F(GivenTime, ABurstOfNotchesIsOneEditAboutThePointer) {
    view.setTool(DirectTool);
    const Vec touched{0.5, -1, 0.4};
    moveTo(onScreen(touched));
    for (int i = 0; i < 3; ++i) {
        wheel(1);
        wait(0.2);
    }
    EXPECT_EQ(log.order, "(sss");
    wait(0.5);
    EXPECT_EQ(log.order, "(sss)");
    EXPECT_TRUE(isNear(placed().scale, Vec::Constant(1.331)));
    EXPECT_LT(distance(onScreen(scene.worldMatrix(box) * touched), pointer()), 1e-6);
}

TEST_F(GivenTime, FlyingLooksAroundAndWalksAtASteadySpeed) {
    type("F");
    ASSERT_TRUE(view.isFlying());
    const Camera before = camera();
    drag({600, 300}, {700, 300});
    EXPECT_EQ(camera().eye(), before.eye());
    EXPECT_GT(camera().forward().dot(before.right()), 0.1);
    const auto walkBack = [&](double seconds) {
        const Vec start = camera().eye();
        keyDown({Qt::Key_S});
        wait(seconds);
        keyUp({Qt::Key_S});
        wait(1);
        return camera().depthOf(start);
    };
    const double walked = walkBack(0.1);
    EXPECT_GT(walked, 0.1);
    EXPECT_NEAR(walkBack(0.3), 3 * walked, 1e-9);
    key(Qt::Key_Escape);
    EXPECT_FALSE(view.isFlying());
    EXPECT_EQ(log.order, "");
}

TEST_F(GivenTime, ATransitionTakesItsDuration) {
    controller.setAnimationDuration(200);
    const double before = camera().forward().z();
    wait(5);
    controller.setView(TopView);
    wait(0.1);
    EXPECT_TRUE(controller.isAnimating());
    EXPECT_THAT(camera().forward().z(), testing::AllOf(testing::Lt(before - 0.1), testing::Gt(-0.99)));
    wait(0.101);
    EXPECT_FALSE(controller.isAnimating());
    EXPECT_TRUE(isNear(camera().forward(), {0, 0, -1}));
}

TEST_F(GivenTime, InputStopsATransition) {
    controller.setAnimationDuration(200);
    const Vec forward = camera().forward();
    const auto expectStopBy = [&](const std::function<void()>& input) {
        controller.setView(FrontView);
        input();
        EXPECT_FALSE(controller.isAnimating());
        wait(1);
        EXPECT_TRUE(isNear(camera().forward(), forward));
    };
    expectStopBy([&] { click({9, 9}); });
    expectStopBy([&] { wheel(1); });
    expectStopBy([&] { key(Qt::Key_J); });
}

TEST_F(GivenTime, ATimeThatIsNotFiniteIsRefused) {
    EXPECT_TRUE(warnsOnce("setTime", [&] { view.setTime(InputTime(qQNaN())); }));
}

// The one test of the real clock, which proves that the timers are connected.
TEST(RealTime, EndsAWheelEditAndATransition) {
    Stage stage;
    stage.scene.setSelection({stage.addBox(Vec::Zero())});
    stage.widget.setTool(DirectTool);
    stage.widget.setAnimationDuration(40);
    stage.moveTo({640, 360});
    stage.wheel(1);
    stage.controller.setView(TopView);
    ASSERT_TRUE(stage.manipulator.isActive() && stage.controller.isAnimating());
    EXPECT_TRUE(QTest::qWaitFor([&] { return !stage.manipulator.isActive() && !stage.controller.isAnimating(); }));
    EXPECT_TRUE(isNear(stage.camera().forward(), {0, 0, -1}));
}

}  // namespace
}  // namespace grip3d::test
