// A host that owns its viewport, its camera and its navigation.
#include "support/HostStage.h"
#include "support/HostView.h"

#include <QSignalSpy>

namespace grip3d::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class OwnNavigation : public HostTest {
protected:
    OwnNavigation() {
        view.setNavigationEnabled(false);
        nextView(PerspectiveProjection);
    }
    void nextView(Projection projection) {
        scene.setTransform(box, {});
        host = HostView::random(dice, projection, Vec(7, -10, 16) + dice.vector(2), Vec::Zero(), {800, 600});
        controller.setCamera(host.camera());
    }
    /// Returns the types of the events in `input` that were left to the host.
    QList<QEvent::Type> leftBy(const std::function<void()>& input) {
        viewport.unused.clear();
        input();
        return viewport.unused;
    }
    bool contextMenu() { return send(QContextMenuEvent(QContextMenuEvent::Mouse, {}, {})); }
    QPointF seen(const Vec& local) const { return host.project(scene.worldMatrix(box) * local); }

    Dice dice{31};
    HostView host{Mat4::Identity(), Mat4::Identity(), {}};
    const QPointF empty{30, 570};
    const Vec onTop{0.6, -0.5, 1};
};

TEST(ViewControllerDefaults, AreThoseOfTheWidget) {
    const ViewController view;
    const ManipulatorWidget widget;
    const QMetaObject& type = ViewController::staticMetaObject;
    for (int i = type.propertyOffset(); i < type.propertyCount(); ++i)
        EXPECT_EQ(type.property(i).read(&view), type.property(i).read(widget.viewController()));
    EXPECT_EQ(view.bindings(), widget.bindings());
    EXPECT_EQ(view.manipulator()->scene(), view.scene());
}

TEST(ViewControllerOfAWidget, HoldsTheOnlyCopyOfEachSetting) {
    ManipulatorWidget widget;
    const QSignalSpy changes(&widget, &ManipulatorWidget::toolChanged);
    widget.viewController()->setTool(RotateTool);
    EXPECT_EQ(widget.tool(), RotateTool);
    EXPECT_EQ(changes.size(), 1);
    widget.setLengthUnit(Inches);
    EXPECT_EQ(widget.viewController()->lengthUnit(), Inches);
}

TEST_F(OwnNavigation, CameraInputIsLeftToTheHost) {
    const Camera before = camera();
    for (const Qt::MouseButton button : {leftButton, middleButton, rightButton})
        EXPECT_EQ(leftBy([&] { drag(empty, empty + QPointF(90, -40), button); }).size(), 7) << button;
    EXPECT_FALSE(contextMenu());
    EXPECT_THAT(leftBy([&] { wheel(2); }), ElementsAre(QEvent::Wheel));
    EXPECT_THAT(leftBy([&] { gesture(Qt::ZoomNativeGesture, 0.5); }), ElementsAre(QEvent::NativeGesture));
    for (const Qt::Key each : {Qt::Key_7, Qt::Key_Home, Qt::Key_Escape, Qt::Key_J})
        EXPECT_FALSE(key(each)) << each;
    type("F");
    EXPECT_FALSE(view.isFlying());
    EXPECT_EQ(leftBy([&] {
                  fingers.down(0, empty);
                  fingers.down(1, empty + QPointF(100, 0));
                  fingers.move({{1, empty + QPointF(200, 0)}});
                  fingers.liftAll();
              }).size(),
              5);
    EXPECT_EQ(camera(), before);
    EXPECT_EQ(scene.selection(), QList{box});
    EXPECT_EQ(log.order, "");
}

TEST_F(OwnNavigation, ADragOfAHandleIsUsedWhole) {
    const QPointF arrow = find(GizmoHandle::TranslateX);
    moveTo(arrow);
    EXPECT_THAT(leftBy([&] {
                    press();
                    moveTo(arrow + QPointF(50, 30));
                    release();
                }),
                IsEmpty());
    EXPECT_EQ(log.outline(), "(t)");
    EXPECT_TRUE(log.status.startsWith("Move X"));
    undoStack.undo();
    EXPECT_EQ(placed().position, Vec::Zero());
}

TEST_F(OwnNavigation, TheRestOfADragIsNotLeftToTheHostWhenItsEditEndsEarly) {
    const auto finishDrag = [&] {
        moveTo(pointer() + QPointF(4, 0));
        release();
    };
    pressAt(find(GizmoHandle::TranslateX));
    moveTo(pointer() + QPointF(40, 30));
    key(Qt::Key_Escape);
    EXPECT_THAT(leftBy(finishDrag), IsEmpty());
    type("g");
    moveTo(middle);
    press();
    EXPECT_THAT(leftBy(finishDrag), IsEmpty());
    EXPECT_EQ(log.outline(), "(tx(t)");
    EXPECT_THAT(leftBy([&] { moveTo(empty); }), ElementsAre(QEvent::MouseMove));
}

TEST_F(OwnNavigation, ANudgeHasAReadOut) {
    lookFrom({0, -10, 0});
    key(Qt::Key_Left);
    EXPECT_EQ(view.status(), "Move X -1 mm");
}

TEST_F(OwnNavigation, AHostToolCanSnap) {
    const Vec corner(1, -1, 1);
    EXPECT_TRUE(isNear(manipulator.snapAt(seen(corner) + QPointF(3, 2), SnapToVertices).value().point, corner));
    EXPECT_FALSE(manipulator.snapAt(empty, SnapToVertices | SnapToFaces));
}

TEST_F(OwnNavigation, AClickSelectsAndTheHostStillSeesItsPressAndRelease) {
    moveTo(empty);
    EXPECT_THAT(leftBy([&] {
                    press();
                    release();
                }),
                ElementsAre(QEvent::MouseButtonPress, QEvent::MouseButtonRelease));
    EXPECT_THAT(scene.selection(), IsEmpty());
    moveTo(seen(onTop));
    EXPECT_EQ(view.hoveredObject(), box);
    click(seen(onTop));
    EXPECT_EQ(scene.selection(), QList{box});
}

TEST_F(OwnNavigation, KeysEditAndARightClickCancelsWithoutAMenu) {
    const QSignalSpy follows(&view, &ViewController::followsPointerChanged);
    moveTo(middle);
    type("gx2.5\n");
    EXPECT_EQ(placed().position, Vec(2.5, 0, 0));
    EXPECT_TRUE(key(Qt::Key_G));
    EXPECT_TRUE(view.followsPointer());
    EXPECT_THAT(leftBy([&] { click(empty, rightButton); }), IsEmpty());
    EXPECT_TRUE(contextMenu());
    EXPECT_EQ(placed().position, Vec(2.5, 0, 0));
    EXPECT_EQ(follows.size(), 4);
}

TEST_F(OwnNavigation, TheHostCanNavigateInTheMiddleOfAnEdit) {
    pressAt(find(GizmoHandle::TranslateX));
    moveTo(pointer() + QPointF(40, 30));
    const Vec moved = placed().position;
    EXPECT_THAT(leftBy([&] {
                    press(middleButton);
                    moveTo(empty);
                    release(middleButton);
                    wheel(1);
                }),
                ElementsAre(QEvent::MouseButtonPress, QEvent::MouseMove, QEvent::MouseButtonRelease, QEvent::Wheel));
    release();
    EXPECT_EQ(log.outline(), "(t)");
    EXPECT_TRUE(isNear(placed().position, moved));
}

TEST_F(OwnNavigation, TheGrabbedPointFollowsTheMouseAndFingersInTheHostsPicture) {
    view.setTool(DirectTool);
    for (int i = 0; i < 20; ++i) {
        nextView(i % 2 ? PerspectiveProjection : OrthographicProjection);
        drag(seen(onTop), seen(onTop) + polar(90, i));
        EXPECT_LT(distance(seen(onTop), pointer()), 0.01);
        fingers.down(0, seen(onTop));
        const Vec held = scene.worldMatrix(box).inverse() * scene.pick(camera().rayAt(fingers.positions()[0]))->point;
        fingers.move({{0, middle + polar(150, -i)}});
        EXPECT_LT(distance(seen(held), fingers.positions()[0]), 0.01);
        fingers.liftAll();
    }
    EXPECT_EQ(undoStack.count(), 40);
}

TEST_F(OwnNavigation, TwoFingersHoldTheirPointsWithNonSquarePixels) {
    scene.setMesh(box, Mesh::box({40, 40, 0.1}));
    for (const Tool tool : {SelectTool, DirectTool}) {
        view.setTool(tool);
        view.setNavigationEnabled(tool == SelectTool);
        // The plate faces the camera, so both points are equally deep.
        nextView(PerspectiveProjection);
        scene.setTransform(box, {Vec::Zero(), camera().orientation()});
        const QPointF reach(60, 30);
        std::vector<Vec> held;
        for (const int id : {0, 1}) {
            fingers.down(id, id ? middle + reach : middle - reach);
            held.push_back(scene.worldMatrix(box).inverse() *
                           scene.pick(camera().rayAt(fingers.positions()[id]))->point);
        }
        // The camera pans and zooms without a twist, and an object also rotates.
        const QPointF spread = tool == SelectTool ? reach * 2 : QPointF(-20, 150);
        fingers.move({{0, middle + QPointF(30, 10) - spread}, {1, middle + QPointF(30, 10) + spread}});
        for (const int id : {0, 1})
            EXPECT_LT(distance(onScreen(scene.worldMatrix(box) * held[id]), fingers.positions()[id]), 0.01) << tool;
        fingers.liftAll();
    }
}

TEST_F(OwnNavigation, ARepaintIsRequestedOnlyForAChange) {
    moveTo(empty);
    QSignalSpy requests(&view, &ViewController::updateRequested);
    const auto requestsOne = [&](const std::function<void()>& change) {
        QCoreApplication::processEvents();
        requests.clear();
        change();
        return !requests.isEmpty();
    };
    EXPECT_FALSE(requestsOne([&] { moveTo(empty + QPointF(5, 0)); }));
    EXPECT_FALSE(requestsOne([&] { controller.setCamera(host.camera()); }));
    EXPECT_FALSE(requestsOne([&] { view.setTool(view.tool()); }));
    EXPECT_TRUE(requestsOne([&] { moveTo(find(GizmoHandle::TranslateX)); }));
    EXPECT_TRUE(requestsOne([&] { view.setTool(RotateTool); }));
    EXPECT_TRUE(requestsOne([&] { scene.setTransform(box, {Vec(1, 0, 0)}); }));
    EXPECT_TRUE(requestsOne([&] { nextView(OrthographicProjection); }));
}

TEST_F(OwnNavigation, ANullEventIsRefused) {
    EXPECT_TRUE(warnsOnce("handleEvent", [&] { EXPECT_FALSE(view.handleEvent(nullptr)); }));
}

// Qt makes mouse events of the touches that such a widget does not accept, and sends it no more of them.
TEST(PlainWidgetHost, WorksWithFingersWhetherOrNotItAsksForTouchEvents) {
    struct Host : QWidget {
        bool event(QEvent* event) override { return view.handleEvent(event) || QWidget::event(event); }
        void mouseMoveEvent(QMouseEvent* /*event*/) override { ++ownMoves; }
        ViewController view;
        int ownMoves = 0;
    };
    for (const bool asksForTouch : {false, true}) {
        SCOPED_TRACE(asksForTouch);
        Host host;
        host.setAttribute(Qt::WA_AcceptTouchEvents, asksForTouch);
        host.view.setNavigationEnabled(false);
        host.resize(640, 480);
        showAndWait(host);
        Viewer viewer(host.view);
        viewer.lookFrom({0, -20, 0});
        const ObjectId box = viewer.addBox(Vec::Zero());
        Fingers fingers(&host);
        fingers.tap({320, 240});
        EXPECT_EQ(viewer.scene.selection(), QList{box});
        for (const QPointF start : {QPointF(410, 240), QPointF(20, 400)}) {
            fingers.down(0, start);
            fingers.move({{0, start + QPointF(100, 0)}});
            fingers.up(0);
        }
        EXPECT_LT(distance(viewer.onScreen(viewer.scene.transform(box).position), {420, 240}), 1e-6);
        EXPECT_EQ(host.ownMoves, 1);
    }
}

TEST(ViewControllerLifetime, DestroyingItCancelsItsEditOfASharedScene) {
    Scene scene;
    const ObjectId box = scene.add(Mesh::box({1, 1, 1}));
    scene.setSelection({box});
    {
        HostViewport viewport;
        viewport.view.setScene(&scene);
        Hand(&viewport).type("gx3");
        EXPECT_EQ(scene.transform(box).position, Vec(3, 0, 0));
    }
    EXPECT_EQ(scene.transform(box).position, Vec::Zero());
}

}  // namespace
}  // namespace grip3d::test
