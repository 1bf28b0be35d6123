#include "support/EventProfile.h"
#include "support/HostStage.h"

#include <QRegularExpression>

#include <QSignalSpy>

namespace grip3d::test {
namespace {

// The box's front face fills the middle of the view.
class Touching : public HostTest {
protected:
    Touching() { lookFrom({0, -6, 0}); }
    Vec ownPointAt(QPointF position) const {
        return scene.worldMatrix(box).inverse() * scene.pick(camera().rayAt(position)).value().point;
    }
    double slip(const Vec& own, int finger) const {
        return distance(onScreen(scene.worldMatrix(box) * own), fingers.positions()[finger]);
    }
    void spread(QPointF around, double radius, double angle) {
        fingers.move({{0, around - polar(radius, angle)}, {1, around + polar(radius, angle)}});
    }
    void putTwoDown() {
        fingers.down(0, middle - QPointF(80, 0));
        fingers.down(1, middle + QPointF(80, 0));
    }
    void flick() {
        controller.setAnimationDuration(200);
        fingers.down(0, {50, 550});
        for (int step = 1; step <= 5; ++step) {
            wait(0.008);
            fingers.move({{0, QPointF(50 + 25 * step, 550)}});
        }
        fingers.up(0);
    }
};

TEST_F(Touching, ATapSelectsAndADoubleTapFrames) {
    fingers.tap({30, 560});
    EXPECT_TRUE(scene.selection().isEmpty());
    lookFrom({2, -20, 1}, {2, 0, 1});
    const QPointF on = onScreen(Vec::Zero());
    fingers.tap(on);
    EXPECT_EQ(scene.selection(), QList{box});
    fingers.tap(on);
    EXPECT_TRUE(isNear(camera().target(), Vec::Zero()));
    EXPECT_EQ(log.order, "");
}

TEST_F(Touching, TwoSlowTapsDoNotFrame) {
    lookFrom({2, -20, 1}, {2, 0, 1});
    fingers.tap(onScreen(Vec::Zero()));
    wait(0.36);
    fingers.tap(onScreen(Vec::Zero()));
    EXPECT_TRUE(isNear(camera().target(), {2, 0, 1}));
}

TEST_F(Touching, ATapOnAHandleKeepsTheSelection) {
    lookFrom({0, -30, 0});
    const QPointF arrow = middle + QPointF(80, 0);
    ASSERT_FALSE(scene.pick(camera().rayAt(arrow)));
    fingers.tap(arrow);
    EXPECT_EQ(scene.selection(), QList{box});
}

TEST_F(Touching, AHandleIsHitAsDrawnAndThenGrows) {
    // 20 pixels beside the arrow as a mouse has it, without any hover.
    fingers.down(0, middle + QPointF(90, 20));
    fingers.move({{0, middle + QPointF(190, 20)}});
    fingers.up(0);
    EXPECT_EQ(log.outline(), "(t)");
    EXPECT_LT(distance(onScreen(placed().position), middle + QPointF(100, 0)), 1e-6);
    undoStack.undo();
    for (const double across : {-22, 22})
        EXPECT_EQ(view.handleAt(middle + QPointF(140, across)), GizmoHandle::TranslateX);
    moveTo({5, 5});
    EXPECT_FALSE(view.handleAt(middle + QPointF(140, 0)));
}

TEST_F(Touching, APinchWhoseFirstFingerSlidesOnAHandleZooms) {
    fingers.down(0, middle + QPointF(90, 0));
    fingers.move({{0, middle + QPointF(106, 0)}});
    fingers.down(1, middle - QPointF(90, 0));
    spread(middle, -200, 0);
    fingers.liftAll();
    EXPECT_EQ(log.order, "");
    EXPECT_LT(camera().eye().norm(), 4);
}

TEST_F(Touching, AShortDragOfAHandleStillCounts) {
    fingers.down(0, middle + QPointF(90, 0));
    fingers.move({{0, middle + QPointF(106, 0)}});
    fingers.up(0);
    EXPECT_LT(distance(onScreen(placed().position), middle + QPointF(16, 0)), 1e-6);
    // A finger that rests does not have to move again for the part to follow.
    fingers.down(0, middle + QPointF(120, 0));
    fingers.move({{0, middle + QPointF(136, 0)}});
    wait(0.14);
    EXPECT_FALSE(manipulator.isActive());
    wait(0.02);
    EXPECT_TRUE(manipulator.isActive());
    EXPECT_LT(distance(onScreen(placed().position), middle + QPointF(32, 0)), 1e-6);
}

TEST_F(Touching, OneFingerOrbitsOrOnAMapPans) {
    const Vec forward = camera().forward();
    fingers.down(0, {50, 550});
    fingers.move({{0, {150, 590}}});
    fingers.up(0);
    EXPECT_LT(camera().forward().dot(forward), 0.9);
    view.setNavigation(MapNavigation);
    lookFrom({0, -20, 20});
    fingers.down(0, onScreen({-10, -5, 0}));
    const Ray ray = camera().rayAt(fingers.positions()[0]);
    fingers.move({{0, {300, 500}}});
    EXPECT_LT(distance(onScreen(ray.origin - ray.direction * (20 / ray.direction.z())), {300, 500}), 1e-6);
}

TEST_F(Touching, ALongPressRaisesTheMenuOrWithADragSelectsByBox) {
    const QSignalSpy menus(&view, &ViewController::contextMenuRequested);
    scene.setSelection({});
    fingers.down(0, {50, 50});
    wait(0.49);
    fingers.up(0);
    EXPECT_EQ(menus.size(), 0);
    wait(1);
    fingers.down(0, {50, 50});
    wait(0.51);
    fingers.up(0);
    EXPECT_EQ(menus.size(), 1);
    fingers.down(0, {50, 50});
    wait(0.51);
    fingers.move({{0, {700, 550}}});
    fingers.up(0);
    EXPECT_EQ(scene.selection(), QList{box});
    EXPECT_EQ(menus.size(), 1);
}

TEST_F(Touching, TwoFingersMoveTwistAndPinchAsOneEdit) {
    view.setTool(DirectTool);
    putTwoDown();
    const std::array held{ownPointAt(fingers.positions()[0]), ownPointAt(fingers.positions()[1])};
    for (int step = 1; step <= 10; ++step)
        spread(middle + QPointF(6, 3) * step, 80 + 5 * step, 5 * step * degree);
    EXPECT_LT(slip(held[0], 0), 0.01);
    EXPECT_LT(slip(held[1], 1), 0.01);
    fingers.liftAll();
    EXPECT_EQ(undoStack.count(), 1);
    EXPECT_NEAR(log.motion.rotation.angle(), 50 * degree, 0.01);
    EXPECT_NEAR(log.motion.scale.x(), 130.0 / 80, 0.01);
    EXPECT_GT(log.motion.translation.x(), 0);
}

TEST_F(Touching, TwistEngagesSmoothlyAndChannelsCanBeSwitchedOff) {
    view.setTool(DirectTool);
    view.setDirectChannels(MoveChannel | RotateChannel);
    putTwoDown();
    double last = 0;
    for (int angle = 1; angle <= 22; ++angle) {
        spread(middle, 300, angle * degree);
        const double now = log.motion.rotation.angle() / degree;
        EXPECT_TRUE(angle < 8 ? now == 0 : now >= last && now < last + 3.5) << angle;
        last = now;
    }
    EXPECT_NEAR(last, 22, 0.2);
    EXPECT_EQ(placed().scale, Vec::Ones());
}

TEST_F(Touching, APinchPastALimitDoesNotPushTheObjectAway) {
    view.setTool(DirectTool);
    Limits limits;
    limits.scaleRange = {Vec::Ones(), Vec::Constant(1.5)};
    scene.setLimits(box, limits);
    putTwoDown();
    const Vec between = ownPointAt(middle);
    spread(middle, 320, 0);
    EXPECT_EQ(placed().scale, Vec::Constant(1.5));
    EXPECT_TRUE(isNear(scene.worldMatrix(box) * between, between));
}

TEST_F(Touching, ATapConfirmsAKeyEditWhereItIs) {
    moveTo({100, 100});
    type("gx");
    key(Qt::Key_Right);
    fingers.tap({700, 500});
    EXPECT_EQ(scene.committedTransform(box).position, Vec(1, 0, 0));
}

TEST_F(Touching, InOtherToolsTwoFingersMoveTheCamera) {
    putTwoDown();
    const std::array held{ownPointAt(fingers.positions()[0]), ownPointAt(fingers.positions()[1])};
    const Vec forward = camera().forward();
    spread(middle + QPointF(30, 10), 120, 4 * degree);
    spread(middle + QPointF(60, 20), 160, 0);
    EXPECT_LT(slip(held[0], 0), 0.01);
    EXPECT_LT(slip(held[1], 1), 0.01);
    EXPECT_EQ(camera().forward(), forward);
    spread(middle, 160, 30 * degree);
    EXPECT_NEAR(camera().forward().dot(forward), std::cos(30 * degree), 0.01);
    fingers.liftAll();
    EXPECT_EQ(log.order, "");
    EXPECT_EQ(scene.selection(), QList{box});
}

TEST_F(Touching, TheFingerLeftAfterAPinchPansAndDoesNotOrbit) {
    putTwoDown();
    spread(middle, 120, 0);
    fingers.up(1);
    const Vec held = ownPointAt(fingers.positions()[0]);
    const Vec forward = camera().forward();
    fingers.move({{0, middle + QPointF(60, 40)}});
    EXPECT_LT(slip(held, 0), 0.01);
    EXPECT_EQ(camera().forward(), forward);
}

TEST_F(Touching, InAnyOrderFingersComeAndGoWithoutAJumpOrASplit) {
    Dice dice(15);
    for (int round = 0; round < 60; ++round) {
        view.setTool(round % 2 ? DirectTool : TranslateTool);
        scene.setTransform(box, {});
        lookFrom({0, -6, 0});
        log.order.clear();
        fingers.down(0, middle + QPointF(-70, 70));
        fingers.move({{0, middle + QPointF(-40, 60)}});
        while (!fingers.positions().isEmpty()) {
            const QList<int> ids = fingers.positions().keys();
            const int id = ids[dice.below(ids.size())];
            fingers.move({{id, fingers.positions()[id] + dice.offset(25)}});
            const Transform object = placed();
            const Vec eye = camera().eye();
            if (ids.size() < 4 && dice.below(9) < 4)
                fingers.down(ids.last() + 1, middle + dice.offset(150));
            else
                fingers.up(id);
            ASSERT_TRUE(isNear(placed().matrix(), object.matrix()));
            ASSERT_TRUE(isNear(camera().eye(), eye));
        }
        const QString pattern = round % 2 ? "^\\([trs]+\\)$" : "^(\\(\\))?$";
        ASSERT_TRUE(QString::fromStdString(log.order).contains(QRegularExpression(pattern))) << log.order;
    }
}

TEST_F(Touching, ACancelCancelsAndTheNextGestureWorks) {
    view.setTool(DirectTool);
    for (const bool cancels : {true, false}) {
        putTwoDown();
        spread(middle, 160, 0);
        cancels ? fingers.cancel() : fingers.liftAll();
        EXPECT_TRUE(isNear(placed().scale, Vec::Constant(cancels ? 1 : 2)));
    }
}

TEST_F(Touching, TwoFingersUndoAndThreeRedo) {
    type("gx0.1\n");
    putTwoDown();
    fingers.liftAll();
    EXPECT_EQ(undoStack.index(), 0);
    for (int id = 0; id < 4; ++id)
        fingers.down(id, middle + QPointF(40 * id, 0));
    fingers.liftAll();
    EXPECT_EQ(undoStack.index(), 0);
    putTwoDown();
    fingers.down(2, middle);
    fingers.liftAll();
    EXPECT_EQ(undoStack.index(), 1);
}

TEST_F(Touching, AGlideComesToRest) {
    flick();
    const Vec lifted = camera().eye();
    wait(1);
    const Vec resting = camera().eye();
    EXPECT_NE(resting, lifted);
    wait(10);
    EXPECT_EQ(camera().eye(), resting);
}

TEST_F(Touching, AFlickGlidesUntilATouchStopsIt) {
    flick();
    const Vec lifted = camera().eye();
    wait(0.05);
    EXPECT_NE(camera().eye(), lifted);
    fingers.down(0, {50, 550});
    const Vec stopped = camera().eye();
    wait(0.05);
    EXPECT_EQ(camera().eye(), stopped);
}

TEST_F(Touching, APenIsPreciseIgnoresFingersAndHasARightButton) {
    const AsPlatform platform(x11Events);
    const QPointF arrow = middle + QPointF(70, 0);
    const Vec eye = camera().eye();
    pen(arrow, leftButton);
    pen(arrow + QPointF(5, 0), leftButton);
    EXPECT_FALSE(manipulator.isActive());
    fingers.down(0, {50, 550});
    fingers.move({{0, {250, 550}}});
    fingers.up(0);
    pen(arrow + QPointF(20.25, 0), leftButton);
    pen(arrow + QPointF(20.25, 0));
    EXPECT_LT(distance(onScreen(placed().position), middle + QPointF(20.25, 0)), 1e-6);
    EXPECT_EQ(camera().eye(), eye);

    pen(arrow, rightButton);
    pen(arrow, leftButton | rightButton);
    pen(arrow + QPointF(90, 0), leftButton | rightButton);
    EXPECT_LT(camera().forward().y(), 0.9);
    EXPECT_EQ(undoStack.count(), 1);
}

TEST_F(Touching, ATrackpadPinchesAndTurns) {
    moveTo(middle + QPointF(60, 40));
    const Vec held = ownPointAt(pointer());
    gesture(Qt::ZoomNativeGesture, 0.25);
    EXPECT_NEAR(camera().depthOf(held), 4, 1e-9);
    gesture(Qt::RotateNativeGesture, 20);
    EXPECT_NEAR(camera().forward().y(), std::cos(20 * degree), 1e-9);
    EXPECT_LT(distance(onScreen(held), pointer()), 1e-6);
}

}  // namespace
}  // namespace grip3d::test
