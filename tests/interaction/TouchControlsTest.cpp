// The buttons and the keypad that do for fingers what keys do.
#include "support/EventProfile.h"
#include "support/HostStage.h"

#include <QPainter>

namespace grip3d::test {
namespace {

class TouchControlsTest : public HostTest {
protected:
    enum class BarButton { Add, Snap, Fine, Keypad, Base, Cancel = Keypad };
    using enum BarButton;

    TouchControlsTest() {
        lookFrom({0, -12, 0});
        // The first touch brings the controls. It lands on the box, between its handles.
        tap(onScreen({-0.8, -1, -0.8}));
    }

    static QPointF at(BarButton button) { return {40, 196.0 + 52 * int(button)}; }
    void tap(QPointF position) {
        fingers.tap(position);
        wait(0.4);
    }
    void tap(BarButton button) { tap(at(button)); }
    /// Taps keys of the keypad at the bottom right, by their names.
    void enter(const QString& keys) {
        const QStringList names = QStringLiteral(
                                      "Move Rotate Scale X Y Z  7 8 9 / unit1 unit4  4 5 6 * unit2 unit5  "
                                      "1 2 3 - unit3 Next  0 . Erase + Cancel OK")
                                      .split(u' ', Qt::SkipEmptyParts);
        for (const QString& name : keys.split(u' ')) {
            const auto [row, column] = std::div(int(names.indexOf(name)), 6);
            tap(QPointF(462 + 60 * column, 367 + 50 * row));
        }
    }
    /// Begins a drag by the X arrow, and moves it by `distance`.
    void dragArrow(double distance) {
        fingers.down(0, arrow);
        wait(0.2);
        fingers.move({{0, arrow + QPointF(distance, 0)}});
    }
    /// The part of the view that the overlay covers, within `area`.
    QRect coveredIn(const QRect& area) {
        QImage image(800, 600, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        view.paint(painter);
        QRect covered;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x)
                covered |= qAlpha(image.pixel(x, y)) == 255 ? QRect(x, y, 1, 1) : QRect();
        }
        return covered;
    }

    const QPointF arrow = middle + QPointF(90, 0);
    const QRect leftSide{0, 160, 100, 280}, rightSide{700, 160, 100, 280};
};

TEST_F(TouchControlsTest, AppearForTouchAndGoWithTheMouse) {
    EXPECT_GE(coveredIn(leftSide).width(), 44);
    EXPECT_GE(coveredIn(leftSide).height(), 5 * 44);
    tap(Add);
    moveTo({700, 550});
    EXPECT_TRUE(coveredIn(leftSide).isEmpty());
    // A touch cannot press what was not shown, and Add is off again.
    tap(Snap);
    EXPECT_FALSE(manipulator.settings().snapEnabled);
    EXPECT_TRUE(scene.selection().isEmpty());
}

TEST_F(TouchControlsTest, CanChangeSidesOrBeSwitchedOff) {
    view.setTouchControls(RightTouchControls);
    EXPECT_TRUE(coveredIn(leftSide).isEmpty());
    tap(at(Snap) + QPointF(720, 0));
    EXPECT_TRUE(manipulator.settings().snapEnabled);
    tap(at(Add) + QPointF(720, 0));
    view.setTouchControls(NoTouchControls);
    EXPECT_TRUE(coveredIn(rightSide).isEmpty());
    tap(at(Snap) + QPointF(720, 0));
    EXPECT_TRUE(scene.selection().isEmpty());
}

TEST_F(TouchControlsTest, GiveWayToADraggingFinger) {
    dragArrow(-400);
    EXPECT_FALSE(coveredIn(rightSide).isEmpty());
    fingers.tap(at(Cancel) + QPointF(720, 0));
    EXPECT_EQ(log.outline(), "(tx");
}

TEST_F(TouchControlsTest, SlidingOffAButtonTakesThePressBack) {
    const Camera before = camera();
    fingers.down(0, at(Snap));
    fingers.move({{0, at(Snap) + QPointF(150, 0)}});
    fingers.up(0);
    EXPECT_FALSE(manipulator.settings().snapEnabled);
    EXPECT_EQ(camera().eye(), before.eye());
}

TEST_F(TouchControlsTest, AFingerOnAButtonDoesNotMakeAGestureOfTwo) {
    fingers.down(1, at(Add));
    dragArrow(100);
    fingers.up(0);
    EXPECT_EQ(log.outline(), "(t)");
    EXPECT_LT(distance(onScreen(placed().position), middle + QPointF(100, 0)), 1e-6);
}

TEST_F(TouchControlsTest, AddTogglesObjectsByTapAndAddsThemByBox) {
    const ObjectId second = addBox({4, 0, -3}, Vec::Ones()), third = addBox({-4, 0, -3}, Vec::Ones());
    view.setTool(SelectTool);
    tap(Add);
    tap(onScreen({4, 0, -3}));
    fingers.down(0, onScreen({-5, 0, -2}));
    wait(0.6);
    fingers.move({{0, onScreen({-3, 0, -4})}});
    fingers.up(0);
    EXPECT_EQ(scene.selection(), (QList{box, second, third}));
    tap(middle);
    EXPECT_EQ(scene.selection(), (QList{second, third}));
    tap(Add);
    tap(middle);
    EXPECT_EQ(scene.selection(), QList{box});
}

TEST_F(TouchControlsTest, SnapAndCancelWorkDuringADrag) {
    dragArrow(100);
    const double free = placed().position.x();
    fingers.tap(at(Snap));
    EXPECT_EQ(placed().position.x(), std::round(free));
    fingers.tap(at(Snap));
    EXPECT_EQ(placed().position.x(), free);
    fingers.tap(at(Cancel));
    fingers.move({{0, arrow}});
    fingers.up(0);
    EXPECT_EQ(log.outline(), "(tx");
    EXPECT_EQ(placed(), Transform());
}

TEST_F(TouchControlsTest, CancelWinsOverTheOtherHandAndADoubleTapIsHarmless) {
    dragArrow(100);
    fingers.down(1, at(Cancel));
    fingers.liftAll();
    fingers.tap(at(Cancel));
    EXPECT_EQ(log.outline(), "(tx");

    wait(0.4);
    tap(Keypad);
    enter("2");
    for (int i = 0; i < 2; ++i)
        fingers.tap({762, 567});
    EXPECT_EQ(placed().position.x(), 2);
    EXPECT_EQ(scene.selection(), QList{box});
}

TEST_F(TouchControlsTest, ATouchBesideTheKeypadDoesNothing) {
    tap(Keypad);
    enter("X 1");
    tap({420, 467});
    enter("4 OK");
    EXPECT_EQ(placed().position.x(), 14);
}

TEST_F(TouchControlsTest, FineSlowsAHandleAndADraggedObject) {
    dragArrow(100);
    fingers.tap(at(Fine));
    fingers.move({{0, arrow + QPointF(200, 0)}});
    fingers.up(0);
    EXPECT_LT(distance(onScreen(placed().position), middle + QPointF(110, 0)), 1e-6);

    undoStack.undo();
    view.setTool(DirectTool);
    fingers.down(0, middle);
    fingers.move({{0, middle + QPointF(100, 50)}});
    EXPECT_LT(distance(onScreen(placed().position - Vec::UnitY()), middle + QPointF(10, 5)), 1e-6);
}

TEST_F(TouchControlsTest, TheKeypadMakesExactEditsWithUnits) {
    tap(Keypad);
    enter("X 1 / 2 unit4 OK");
    EXPECT_EQ(placed().position, Vec(12.7, 0, 0));
    undoStack.undo();
    tap(Keypad);
    enter("1 . 5 Next - 2 7 Erase OK");
    EXPECT_EQ(placed().position, Vec(1.5, -2, 0));
    undoStack.undo();
    tap(Keypad);
    enter("Rotate Z 9 0 OK");
    EXPECT_TRUE(isNear(placed().rotation * Vec::UnitX(), Vec::UnitY()));
    view.setTool(ScaleTool);
    tap(Keypad);
    enter("5 0 unit1 OK");
    EXPECT_EQ(placed().scale, Vec::Constant(0.5));
    tap(Keypad);
    enter("3 Cancel");
    EXPECT_EQ(placed().scale, Vec::Constant(0.5));
    EXPECT_EQ(undoStack.count(), 2);
}

TEST_F(TouchControlsTest, TheKeypadCorrectsTheLastDragInTheLocalesNotationBesideAPalm) {
    view.setLocale(QLocale(QLocale::German));
    dragArrow(100);
    fingers.up(0);
    tap(arrow + QPointF(100, -85));
    enter("1 . 2");
    {
        const AsPlatform measuresContacts(windowsEvents);
        fingers.down(0, {200, 500}, 150);
        fingers.up(0);
    }
    enter("5 0 unit2 OK");
    EXPECT_EQ(placed().position, Vec(12.5, 0, 0));
    EXPECT_EQ(undoStack.count(), 1);
}

TEST_F(TouchControlsTest, TheKeypadLeavesItsSubjectUncovered) {
    const QRect bottomLeft(0, 450, 360, 150);
    tap(Keypad);
    EXPECT_TRUE(coveredIn(bottomLeft).isEmpty());
    enter("Cancel");
    scene.setTransform(box, {{4, 0, -3}});
    tap(Keypad);
    EXPECT_GT(coveredIn(bottomLeft).width(), 300);
}

TEST_F(TouchControlsTest, OfferOnlyWhatTheHostAllows) {
    Bindings bindings = view.bindings();
    bindings.keys.removeIf([](const KeyBinding& row) { return row.command == Command::Scale; });
    view.setBindings(bindings);
    view.setTool(ScaleTool);
    tap(Keypad);
    enter("Scale 2 OK");
    EXPECT_EQ(placed(), (Transform{{2, 0, 0}}));

    view.setTool(DirectTool);
    view.setDirectChannels(MoveChannel);
    tap(Keypad);
    enter("Rotate 2 OK");
    EXPECT_EQ(placed(), (Transform{{4, 0, 0}}));
    view.setTool(SelectTool);
    tap(Keypad);
    EXPECT_FALSE(manipulator.isActive());
}

TEST_F(TouchControlsTest, BaseMovesACornerToACornerAcrossAPinch) {
    addBox({4.3, 0.2, 2.1});
    const Vec corner(1, -1, 1), goal(3.3, -0.8, 1.1);
    tap(Base);
    fingers.down(0, middle);
    fingers.move({{0, onScreen(corner) + QPointF(9, -9)}});
    fingers.up(0);
    EXPECT_EQ(placed(), Transform());

    const Vec eye = camera().eye();
    fingers.down(0, {300, 500});
    fingers.down(1, {400, 500});
    fingers.move({{0, {260, 520}}, {1, {380, 520}}});
    fingers.liftAll();
    wait(2);
    EXPECT_NE(camera().eye(), eye);

    fingers.down(0, {600, 500});
    fingers.move({{0, onScreen(goal) + QPointF(4, 4)}});
    fingers.up(0);
    EXPECT_TRUE(isNear(corner + placed().position, goal, 1e-6));
    EXPECT_EQ(undoStack.count(), 1);
}

TEST_F(TouchControlsTest, CancelLeavesAModeAndTwoFingersMoveInFlight) {
    view.setFlying(true);
    const Vec eye = camera().eye();
    fingers.down(0, {350, 300});
    fingers.down(1, {450, 300});
    fingers.move({{0, {300, 300}}, {1, {500, 300}}});
    fingers.liftAll();
    wait(2);
    EXPECT_GT(camera().eye().y(), eye.y() + 1);
    const Vec forward = camera().forward();
    tap({600, 100});
    EXPECT_EQ(camera().forward(), forward);
    tap(Cancel);
    EXPECT_FALSE(view.isFlying());
}

TEST_F(TouchControlsTest, APenCanUseThem) {
    pen(at(Snap));
    pen(at(Snap), leftButton);
    pen(at(Snap));
    EXPECT_TRUE(manipulator.settings().snapEnabled);
    EXPECT_EQ(scene.selection(), QList{box});
}

TEST_F(TouchControlsTest, ATapBesideAHeldFingerSelectsWhatLiesBehind) {
    const ObjectId behind = addBox({0, 5, 0});
    view.setTool(SelectTool);
    fingers.down(0, middle);
    wait(0.6);
    fingers.tap({600, 400});
    EXPECT_EQ(scene.selection(), QList{behind});
    fingers.tap({600, 400});
    fingers.up(0);
    EXPECT_EQ(scene.selection(), QList{box});
}

TEST_F(TouchControlsTest, UndoTapsCanBeSwitchedOff) {
    type("gx1\n");
    const auto tapWithTwo = [&] { fingers.down(0, {600, 500}), fingers.down(1, {700, 500}), fingers.liftAll(); };
    view.setUndoTapsEnabled(false);
    tapWithTwo();
    EXPECT_EQ(undoStack.index(), 1);
    view.setUndoTapsEnabled(true);
    tapWithTwo();
    EXPECT_EQ(undoStack.index(), 0);
}

TEST_F(TouchControlsTest, AModeDoesNotOutlastItsButtonInASmallView) {
    tap(Add);
    controller.setViewport({250, 250});
    tap(onScreen({-0.8, -1, -0.8}));
    EXPECT_EQ(scene.selection(), QList{box});
    tap({5, 245});
    EXPECT_TRUE(scene.selection().isEmpty());
}

TEST_F(TouchControlsTest, TheViewCubeMakesRoomForAColumnOnTheRight) {
    controller.setViewport({800, 400});
    const QRect besideColumn(560, 0, 168, 150);
    const QRect usual = coveredIn(besideColumn);
    view.setTouchControls(RightTouchControls);
    EXPECT_EQ(coveredIn(besideColumn).left(), usual.left() - 72);
}

TEST_F(TouchControlsTest, TheStatusShowsWhatIsTypedIntoAFieldUntilItIsDropped) {
    dragArrow(100);
    fingers.up(0);
    tap(arrow + QPointF(100, -85));
    enter("7 / 8");
    EXPECT_TRUE(view.status().contains(u"7/8")) << view.status().toStdString();
    enter("Cancel");
    EXPECT_FALSE(view.status().contains(u"7/8"));
    EXPECT_TRUE(view.status().startsWith(u"Move"));
}

}  // namespace
}  // namespace grip3d::test
