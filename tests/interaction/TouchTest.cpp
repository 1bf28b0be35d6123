#include "support/Checks.h"
#include "support/Fingers.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QWindow>

namespace grip3d::test {
namespace {

// The box's front face fills the middle of the view.
class Touching : public BoxTest {
protected:
    Touching() {
        widget.setSamples(0);
        widget.setGridVisible(false);
        show({800, 600});
        lookFrom({0, -6, 0});
    }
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
        widget.setAnimationDuration(200);
        fingers.down(0, {50, 550});
        for (int step = 1; step <= 5; ++step) {
            QTest::qSleep(8);
            fingers.move({{0, QPointF(50 + 25 * step, 550)}});
        }
        fingers.up(0);
    }
    void liftAll() {
        for (const int id : fingers.positions().keys())
            fingers.up(id);
    }

    const QPointF middle{400, 300};
    Fingers fingers{&widget};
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
        EXPECT_EQ(widget.handleAt(middle + QPointF(140, across)), GizmoHandle::TranslateX);
    moveTo({5, 5});
    EXPECT_FALSE(widget.handleAt(middle + QPointF(140, 0)));
}

TEST_F(Touching, APinchWhoseFirstFingerSlidesOnAHandleZooms) {
    fingers.down(0, middle + QPointF(90, 0));
    fingers.move({{0, middle + QPointF(106, 0)}});
    fingers.down(1, middle - QPointF(90, 0));
    spread(middle, -200, 0);
    liftAll();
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
    EXPECT_TRUE(QTest::qWaitFor([&] { return manipulator.isActive(); }));
    EXPECT_LT(distance(onScreen(placed().position), middle + QPointF(32, 0)), 1e-6);
}

TEST_F(Touching, OneFingerOrbitsOrOnAMapPans) {
    const Vec forward = camera().forward();
    fingers.down(0, {50, 550});
    fingers.move({{0, {150, 590}}});
    fingers.up(0);
    EXPECT_LT(camera().forward().dot(forward), 0.9);
    widget.setNavigation(MapNavigation);
    lookFrom({0, -20, 20});
    fingers.down(0, onScreen({-10, -5, 0}));
    const Ray ray = camera().rayAt(fingers.positions()[0]);
    fingers.move({{0, {300, 500}}});
    EXPECT_LT(distance(onScreen(ray.origin - ray.direction * (20 / ray.direction.z())), {300, 500}), 1e-6);
}

TEST_F(Touching, ALongPressRaisesTheMenuOrWithADragSelectsByBox) {
    widget.setContextMenuPolicy(Qt::CustomContextMenu);
    const QSignalSpy menus(&widget, &QWidget::customContextMenuRequested);
    scene.setSelection({});
    fingers.down(0, {50, 50});
    QTest::qWait(600);
    fingers.up(0);
    EXPECT_EQ(menus.size(), 1);
    fingers.down(0, {50, 50});
    QTest::qWait(600);
    fingers.move({{0, {700, 550}}});
    fingers.up(0);
    EXPECT_EQ(scene.selection(), QList{box});
    EXPECT_EQ(menus.size(), 1);
}

TEST_F(Touching, TwoFingersMoveTwistAndPinchAsOneEdit) {
    widget.setTool(DirectTool);
    putTwoDown();
    const std::array held{ownPointAt(fingers.positions()[0]), ownPointAt(fingers.positions()[1])};
    for (int step = 1; step <= 10; ++step)
        spread(middle + QPointF(6, 3) * step, 80 + 5 * step, 5 * step * degree);
    EXPECT_LT(slip(held[0], 0), 0.01);
    EXPECT_LT(slip(held[1], 1), 0.01);
    liftAll();
    EXPECT_EQ(undoStack.count(), 1);
    EXPECT_NEAR(log.motion.rotation.angle(), 50 * degree, 0.01);
    EXPECT_NEAR(log.motion.scale.x(), 130.0 / 80, 0.01);
    EXPECT_GT(log.motion.translation.x(), 0);
}

TEST_F(Touching, TwistEngagesSmoothlyAndChannelsCanBeSwitchedOff) {
    widget.setTool(DirectTool);
    widget.setDirectChannels(MoveChannel | RotateChannel);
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
    widget.setTool(DirectTool);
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
    liftAll();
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
        widget.setTool(round % 2 ? DirectTool : TranslateTool);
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
        ASSERT_THAT(log.order, testing::MatchesRegex(round % 2 ? "\\([trs]+\\)" : "(\\(\\))?"));
    }
}

TEST_F(Touching, ACancelCancelsAndTheNextGestureWorks) {
    widget.setTool(DirectTool);
    for (const bool cancels : {true, false}) {
        putTwoDown();
        spread(middle, 160, 0);
        cancels ? fingers.cancel() : liftAll();
        EXPECT_TRUE(isNear(placed().scale, Vec::Constant(cancels ? 1 : 2)));
    }
}

TEST_F(Touching, TwoFingersUndoAndThreeRedo) {
    type("gx0.1\n");
    putTwoDown();
    liftAll();
    EXPECT_EQ(undoStack.index(), 0);
    for (int id = 0; id < 4; ++id)
        fingers.down(id, middle + QPointF(40 * id, 0));
    liftAll();
    EXPECT_EQ(undoStack.index(), 0);
    putTwoDown();
    fingers.down(2, middle);
    liftAll();
    EXPECT_EQ(undoStack.index(), 1);
}

TEST_F(Touching, AGlideComesToRest) {
    flick();
    const Vec lifted = camera().eye();
    EXPECT_TRUE(QTest::qWaitFor([&] {
        const Vec before = camera().eye();
        QTest::qWait(50);
        return before != lifted && camera().eye() == before;
    }));
}

TEST_F(Touching, AFlickGlidesUntilATouchStopsIt) {
    flick();
    const Vec lifted = camera().eye();
    EXPECT_TRUE(QTest::qWaitFor([&] { return camera().eye() != lifted; }));
    fingers.down(0, {50, 550});
    const Vec stopped = camera().eye();
    QTest::qWait(50);
    EXPECT_EQ(camera().eye(), stopped);
}

TEST_F(Touching, TrackpadTouchesAndEchoesStartNothing) {
    const QByteArray view = controller.saveState();
    Fingers pad(&widget, Fingers::Delivery::QTestSequence, QInputDevice::DeviceType::TouchPad);
    pad.down(0, middle);
    pad.move({{0, middle + QPointF(90, 0)}});
    pad.up(0);
    const QPointingDevice screen("screen", 9, QInputDevice::DeviceType::TouchScreen,
                                 QPointingDevice::PointerType::Finger, {}, 1, 1);
    send(QMouseEvent(QEvent::MouseButtonPress, {5, 5}, {5, 5}, leftButton, leftButton, {}, &screen));
    send(QMouseEvent(QEvent::MouseButtonRelease, {5, 5}, {5, 5}, leftButton, {}, {}, &screen));
    EXPECT_EQ(log.order, "");
    EXPECT_EQ(controller.saveState(), view);
    EXPECT_EQ(scene.selection(), QList{box});
}

TEST_F(Touching, APenIsPreciseIgnoresFingersAndHasARightButton) {
    const QPointF arrow = middle + QPointF(70, 0);
    const Vec eye = camera().eye();
    pen(QEvent::TabletPress, arrow, leftButton, leftButton);
    pen(QEvent::TabletMove, arrow + QPointF(5, 0), Qt::NoButton, leftButton);
    EXPECT_FALSE(manipulator.isActive());
    fingers.down(0, {50, 550});
    fingers.move({{0, {250, 550}}});
    fingers.up(0);
    pen(QEvent::TabletMove, arrow + QPointF(20.25, 0), Qt::NoButton, leftButton);
    pen(QEvent::TabletRelease, arrow + QPointF(20.25, 0), leftButton, {});
    EXPECT_LT(distance(onScreen(placed().position), middle + QPointF(20.25, 0)), 1e-6);
    EXPECT_EQ(camera().eye(), eye);

    pen(QEvent::TabletPress, arrow, rightButton, rightButton);
    pen(QEvent::TabletPress, arrow, leftButton, leftButton | rightButton);
    pen(QEvent::TabletMove, arrow + QPointF(90, 0), Qt::NoButton, leftButton | rightButton);
    EXPECT_LT(camera().forward().y(), 0.9);
    EXPECT_EQ(undoStack.count(), 1);
}

TEST(TrackpadInAWindow, APinchHoldsThePointUnderThePointer) {
    QWidget window;
    auto* view = new ManipulatorWidget(&window);
    view->setGeometry(265, 28, 400, 300);
    view->scene()->add(Mesh::box({9, 9, 1}));
    window.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&window));
    const QPointF position(150, 170);
    const Vec held = view->scene()->pick(view->cameraController()->camera().rayAt(position)).value().point;
    const double depth = view->cameraController()->camera().depthOf(held);
    const QPointF inWindow = view->mapTo(&window, position);
    QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, inWindow, inWindow,
                              view->mapToGlobal(position), 1, {});
    QCoreApplication::sendEvent(window.windowHandle(), &pinch);
    EXPECT_NEAR(view->cameraController()->camera().depthOf(held), depth / 2, 1e-9);
    EXPECT_LT(distance(view->cameraController()->camera().project(held).value(), position), 1e-6);
}

TEST_F(Touching, ATrackpadPinchesTurnsAndScrolls) {
    moveTo(middle + QPointF(60, 40));
    const Vec held = ownPointAt(pointer());
    gesture(Qt::ZoomNativeGesture, 0.25);
    EXPECT_NEAR(camera().depthOf(held), 4, 1e-9);
    gesture(Qt::RotateNativeGesture, 20);
    EXPECT_NEAR(camera().forward().y(), std::cos(20 * degree), 1e-9);
    EXPECT_LT(distance(onScreen(held), pointer()), 1e-6);
    const auto scroll = [&] {
        send(QWheelEvent(pointer(), pointer(), {10, 30}, {20, 60}, {}, {}, Qt::ScrollUpdate, false));
    };
    const double depth = camera().depthOf(held);
    scroll();
    EXPECT_LT(camera().depthOf(held), depth);
    widget.setTrackpadScroll(ScrollPans);
    scroll();
    EXPECT_LT(distance(onScreen(held), pointer() + QPointF(10, 30)), 1e-6);
}

TEST(TouchInAScrollArea, DrivesTheWidgetAndDoesNotScroll) {
    QScrollArea area;
    auto* widget = new ManipulatorWidget;
    widget->resize(600, 600);
    area.setWidget(widget);
    area.resize(400, 400);
    area.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&area));
    const Vec eye = widget->cameraController()->camera().eye();
    Fingers fingers(widget);
    fingers.down(0, {100, 300});
    fingers.move({{0, {100, 200}}});
    fingers.up(0);
    EXPECT_NE(widget->cameraController()->camera().eye(), eye);

    const auto scrolledByWheel = [&] {
        const QPointF position(100, 100);
        QWheelEvent event(position, area.widget()->mapToGlobal(position), {}, {0, -360}, {}, {}, Qt::NoScrollPhase,
                          false);
        // Qt passes an ignored wheel event to the parent only if it is spontaneous.
        QSpontaneKeyEvent::setSpontaneous(&event);
        qApp->notify(area.widget(), &event);
        return area.verticalScrollBar()->value();
    };
    const double before = widget->cameraController()->camera().distance();
    EXPECT_EQ(scrolledByWheel(), 0);
    EXPECT_GT(widget->cameraController()->camera().distance(), before);
    // The same event does scroll a widget that ignores it.
    const std::unique_ptr<QWidget> taken(area.takeWidget());
    area.setWidget(new QWidget);
    area.widget()->resize(600, 600);
    EXPECT_GT(scrolledByWheel(), 0);
}

}  // namespace
}  // namespace grip3d::test
