#include "support/Checks.h"

#include <QSignalSpy>

namespace grip3d::test {
namespace {

class Navigating : public BoxTest {
protected:
    Navigating() { widget.setTool(SelectTool); }
    Vec surfaceAt(QPointF position) const { return scene.pick(camera().rayAt(position)).value().point; }

    std::optional<CameraAction> effectOf(std::initializer_list<Qt::MouseButton> buttons,
                                         Qt::KeyboardModifiers modifiers) {
        lookFrom({7, -10, 6});
        const Camera before = camera();
        moveTo({650, 370});
        hold(modifiers);
        for (const Qt::MouseButton button : buttons)
            press(button);
        moveTo({690, 340});
        for (const Qt::MouseButton button : buttons)
            release(button);
        hold({});
        if (!camera().forward().isApprox(before.forward()))
            return CameraAction::Orbit;
        if (std::abs(before.depthOf(camera().eye())) > 1e-6)
            return CameraAction::Zoom;
        return camera().eye() != before.eye() ? std::optional(CameraAction::Pan) : std::nullopt;
    }
};

TEST_F(Navigating, OrbitPanAndZoomNeverLoseThePoint) {
    Dice dice(14);
    for (int i = 0; i < 160; ++i) {
        const Vec origin = i & 1 ? Vec(1e7, 1e7, 0) : Vec::Zero();
        widget.setProjection(Projection(i >> 1 & 1));
        widget.setUpAxis(UpAxis(i >> 2 & 1));
        widget.setOrbitStyle(OrbitStyle(i >> 3 & 1));
        scene.setTransform(box, {origin});
        lookFrom(origin + dice.direction() * 12, origin + dice.vector(2));
        const QPointF start = onScreen(origin + dice.vector(0.5));
        const Vec held = surfaceAt(start);
        const QPointF end = start + polar(200, dice.between(0, 7));
        drag(start, end, middleButton);
        ASSERT_LT(distance(onScreen(held), end), 0.01);
        wheel(dice.between(-5, 5));
        ASSERT_LT(distance(onScreen(held), end), 0.01);
        drag(end, end + dice.offset(300), rightButton);
        ASSERT_LT(distance(onScreen(held), end), 0.01);
        if (widget.orbitStyle() == TurntableOrbit) {
            ASSERT_NEAR(camera().right()[widget.upAxis() == ZUp ? 2 : 1], 0, 1e-9);
        }
    }
    EXPECT_EQ(log.order, "");
}

TEST_F(Navigating, ASecondOrbitStartsWithoutAJump) {
    drag({650, 370}, {750, 400}, rightButton);
    const QPointF before = onScreen({1, 1, 1});
    pressAt({620, 340}, rightButton);
    moveTo({624, 340});
    EXPECT_LT(distance(onScreen({1, 1, 1}), before), 4);
}

TEST_F(Navigating, OverNothingItOrbitsTheSelectionAndThenTheLastPivot) {
    scene.setTransform(box, {{3, 2, 0}});
    const QPointF before = onScreen({3, 2, 0});
    drag({50, 600}, {150, 620}, rightButton);
    scene.setSelection({});
    drag({50, 600}, {150, 620}, rightButton);
    EXPECT_LT(distance(onScreen({3, 2, 0}), before), 1e-6);
}

TEST_F(Navigating, StraightDownNeitherFlipsNorShakes) {
    const Vec right = camera().right();
    pressAt({640, 360}, rightButton);
    for (int step = 1; step < 80; ++step) {
        moveTo({640, 360.0 + 7 * step});
        ASSERT_TRUE(isNear(camera().right(), right));
    }
    EXPECT_TRUE(isNear(camera().forward(), -Vec::UnitZ()));
    moveTo(pointer() - QPointF(0, 10));
    EXPECT_GT(camera().up().z(), 0.01);
}

TEST_F(Navigating, ALostReleaseEndsTheDrag) {
    pressAt({640, 360}, rightButton);
    moveTo({700, 360});
    const Vec eye = camera().eye();
    loseButtons();
    moveTo({800, 360});
    EXPECT_EQ(camera().eye(), eye);
}

TEST_F(Navigating, ZoomStepsWithWhatIsUnderThePointer) {
    addBox({-700, 1000, -500}, Vec::Constant(50));
    moveTo(onScreen({-700, 1000, -500}));
    const Vec held = surfaceAt(pointer());
    for (int notch = 0; notch < 60; ++notch) {
        hold(notch % 2 ? Qt::AltModifier : Qt::NoModifier);
        const double before = camera().depthOf(held);
        for (int part = 0; part < (notch % 3 ? 1 : 8); ++part)
            wheel(notch % 3 ? 1 : 0.125);
        ASSERT_NEAR(before / camera().depthOf(held), 1.15, 1e-6);
    }
}

TEST_F(Navigating, ZoomThroughEmptySpaceDoesNotStall) {
    lookFrom({0, -100, 5}, {0, -99, 5});
    moveTo({640, 360});
    for (int notch = 0; notch < 30; ++notch)
        wheel(1);
    EXPECT_GT(camera().eye().y(), -20);
}

TEST_F(Navigating, EachPresetHasItsRows) {
    using enum CameraAction;
    constexpr Qt::KeyboardModifier none = Qt::NoModifier, shift = Qt::ShiftModifier, control = Qt::ControlModifier,
                                   alt = Qt::AltModifier;
    const std::vector<std::tuple<Navigation, Qt::MouseButton, Qt::KeyboardModifiers, std::optional<CameraAction>>>
        table{{StandardNavigation, rightButton, none, Orbit},
              {StandardNavigation, leftButton, alt, Orbit},
              {StandardNavigation, middleButton, none, Pan},
              {StandardNavigation, rightButton, shift, Pan},
              {StandardNavigation, rightButton, control, Zoom},
              {BlenderNavigation, middleButton, none, Orbit},
              {BlenderNavigation, middleButton, shift, Pan},
              {BlenderNavigation, middleButton, control, Zoom},
              {BlenderNavigation, rightButton, none, {}},
              {MayaNavigation, leftButton, alt, Orbit},
              {MayaNavigation, middleButton, alt, Pan},
              {MayaNavigation, middleButton, none, Pan},
              {MayaNavigation, rightButton, alt, Zoom},
              {SolidWorksNavigation, middleButton, none, Orbit},
              {SolidWorksNavigation, middleButton, control, Pan},
              {SolidWorksNavigation, middleButton, shift, Zoom},
              {FusionNavigation, middleButton, shift, Orbit},
              {FusionNavigation, middleButton, none, Pan},
              {FusionNavigation, middleButton, control | shift, Zoom},
              {FreeCadNavigation, rightButton, shift, Orbit},
              {FreeCadNavigation, middleButton, none, Pan},
              {FreeCadNavigation, rightButton, control, Pan},
              {FreeCadNavigation, rightButton, control | shift, Zoom},
              {RhinoNavigation, rightButton, none, Orbit},
              {RhinoNavigation, rightButton, shift, Pan},
              {RhinoNavigation, rightButton, control, Zoom}};
    for (const auto& [navigation, button, modifiers, action] : table) {
        widget.setNavigation(navigation);
        EXPECT_EQ(effectOf({button}, modifiers), action) << navigation << ' ' << button;
    }
    widget.setNavigation(FreeCadNavigation);
    EXPECT_EQ(effectOf({middleButton, leftButton}, {}), Orbit);
    EXPECT_EQ(effectOf({leftButton, middleButton}, {}), Orbit);
    EXPECT_EQ(effectOf({middleButton, rightButton}, {}), Orbit);
    widget.setNavigation(RhinoNavigation);
    widget.setProjection(OrthographicProjection);
    EXPECT_EQ(effectOf({rightButton}, {}), Pan);
}

TEST_F(Navigating, AHostCanChangeTheTable) {
    Bindings bindings;
    bindings.drags = {{CameraAction::Pan, leftButton}};
    bindings.wheel = WheelDirection::ForwardZoomsOut;
    widget.setBindings(bindings);
    EXPECT_EQ(effectOf({leftButton}, {}), CameraAction::Pan);
    const double before = camera().eye().norm();
    wheel(1);
    EXPECT_GT(camera().eye().norm(), before);
}

TEST_F(Navigating, AMapPansOnTheGroundAndOrbitsItsCentre) {
    widget.setNavigation(MapNavigation);
    widget.setGroundHeight(-2);
    for (const Projection projection : {PerspectiveProjection, OrthographicProjection}) {
        widget.setProjection(projection);
        const double height = camera().eye().z();
        const Vec ground = controller.groundPivot() + Vec(3, 1, 0);
        hold(Qt::ControlModifier);
        drag(onScreen(ground), {500, 500});
        EXPECT_LT(distance(onScreen(ground), {500, 500}), 1e-6);
        EXPECT_NEAR(camera().eye().z(), height, 1e-12);
        const Vec pivot = controller.groundPivot();
        hold(Qt::AltModifier);
        drag({300, 300}, {400, 330});
        EXPECT_EQ(pivot.z(), -2);
        EXPECT_LT(distance(onScreen(pivot), {640, 360}), 1e-6);
    }
}

TEST_F(Navigating, OffTheMapOrOnTheSkyTheLastPivotStays) {
    controller.setMapBounds({Vec(-5, -5, 0), Vec(5, 5, 0)});
    lookFrom({7, -10, 6}, {1, 2, 0});
    lookFrom({7, -10, 6}, {20, 0, 0});
    lookFrom({7, -10, 6}, {0, 0, 9});
    EXPECT_TRUE(isNear(controller.groundPivot(), {1, 2, 0}));
}

TEST_F(Navigating, TheCursorShowsWhatADragWouldDo) {
    widget.setNavigation(MapNavigation);
    hold(Qt::ControlModifier);
    EXPECT_EQ(widget.cursor().shape(), Qt::OpenHandCursor);
    hold(Qt::AltModifier);
    EXPECT_EQ(widget.cursor().shape(), Qt::BitmapCursor);
    hold({});
    EXPECT_EQ(widget.cursor().shape(), Qt::ArrowCursor);
}

TEST_F(Navigating, TheCubeHasFacesEdgesAndCornersAndCanBeDragged) {
    const QPointF middle(1280 - 68, 68);
    for (const auto& [offset, direction] :
         {std::pair(QPointF(0, 0), Vec(0, -1, 0)), std::pair(QPointF(25, 0), Vec(1, -1, 0)),
          std::pair(QPointF(-25, -25), Vec(-1, -1, 1))}) {
        lookFrom({0.1, -10, 0});
        click(middle + offset);
        EXPECT_TRUE(isNear(camera().forward(), -direction.normalized()));
    }
    const Vec forward = camera().forward();
    drag(middle, middle - QPointF(60, 0));
    EXPECT_LT(camera().forward().dot(forward), 0.99);
    EXPECT_TRUE(isNear(camera().target(), Vec::Zero()));
    EXPECT_EQ(scene.selection(), QList{box});
}

TEST_F(Navigating, FlyingCannotLookPastThePole) {
    type("F");
    const Vec right = camera().right();
    drag({600, 10}, {600, 710});
    EXPECT_LT(camera().forward().z(), -0.99);
    EXPECT_TRUE(isNear(camera().right(), right));
}

TEST_F(Navigating, OnlyAStillRightClickRaisesTheMenu) {
    widget.setContextMenuPolicy(Qt::CustomContextMenu);
    const QSignalSpy menus(&widget, &QWidget::customContextMenuRequested);
    drag({100, 100}, {200, 100}, rightButton);
    press(middleButton);
    click(pointer(), rightButton);
    release(middleButton);
    send(QContextMenuEvent(QContextMenuEvent::Mouse, {5, 5}, {5, 5}));
    type("g");
    click(pointer(), rightButton);
    EXPECT_EQ(menus.size(), 0);
    click({300, 200}, rightButton);
    ASSERT_EQ(menus.size(), 1);
    EXPECT_EQ(menus[0][0].toPoint(), QPoint(300, 200));
}

TEST_F(Navigating, InTheMiddleOfAnEditTheObjectDoesNotJump) {
    for (const auto& [tool, handle] :
         {std::pair(TranslateTool, GizmoHandle::TranslateX), std::pair(RotateTool, GizmoHandle::RotateZ),
          std::pair(ScaleTool, GizmoHandle::ScaleZ)}) {
        widget.setTool(tool);
        lookFrom({7, -10, 6});
        pressAt(find(handle));
        moveTo(pointer() + QPointF(30, -20));
        const AffineMatrix before = scene.worldMatrix(box);
        wheel(2);
        drag(pointer(), pointer() + QPointF(50, 20), middleButton);
        drag(pointer(), pointer() + QPointF(-40, 10), rightButton);
        ASSERT_TRUE(manipulator.isActive());
        moveTo(pointer());
        EXPECT_TRUE(isNear(scene.worldMatrix(box), before));
        moveTo(pointer() + QPointF(1, 1));
        EXPECT_TRUE(isNear(scene.worldMatrix(box), before, 0.1));
        EXPECT_FALSE(isNear(scene.worldMatrix(box), before));
        release();
        undoStack.undo();
    }
}

}  // namespace
}  // namespace grip3d::test
