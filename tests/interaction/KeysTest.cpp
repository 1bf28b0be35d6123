#include "support/Checks.h"

namespace grip3d::test {
namespace {

class ModalKeys : public BoxTest {
protected:
    ModalKeys() { moveTo(hub + QPointF(150, 0)); }
    const QPointF hub{640, 360};
};

TEST_F(ModalKeys, GFollowsThePointerInEveryTool) {
    for (const Tool tool : {TranslateTool, BoxTool, DirectTool, SelectTool}) {
        widget.setTool(tool);
        const QPointF before = onScreen(placed().position);
        type("g");
        click(pointer() + QPointF(30, -20));
        EXPECT_LT(distance(onScreen(placed().position), before + QPointF(30, -20)), 1e-6);
    }
    EXPECT_EQ(undoStack.count(), 4);
    EXPECT_EQ(scene.selection(), QList{box});
}

TEST_F(ModalKeys, RCountsTurnsAndKeepsThemUnderAConstraint) {
    type("r");
    for (int step = 1; step <= 27; ++step)
        moveTo(hub + polar(150, step * 30 * degree));
    EXPECT_NEAR(log.motion.rotation.angle(), 810 * degree, 1e-9);
    EXPECT_TRUE(isNear(log.motion.rotation.axis(), -camera().forward()));
    type("z");
    EXPECT_EQ(log.status, "Rotate Z 810°");
    type("r");
    moveTo(pointer() + QPointF(60, 0));
    EXPECT_TRUE(isNear(log.motion.rotation.axis(), camera().up()));
}

TEST_F(ModalKeys, SIsARatioAndStaysTameOnThePivot) {
    type("s");
    moveTo(hub + QPointF(0, 300));
    key(Qt::Key_Space);
    EXPECT_TRUE(isNear(placed().scale, Vec::Constant(2)));
    moveTo(hub);
    type("s");
    moveTo(hub + QPointF(50, 0));
    EXPECT_TRUE(isNear(placed().scale, Vec::Constant(3)));
}

TEST_F(ModalKeys, AnAxisKeyGoesThroughBothSpacesAndThenFrees) {
    scene.setTransform(box, {Vec::Zero(), turn(pi / 2, Vec::UnitZ())});
    type("g");
    moveTo(pointer() + QPointF(80, 30));
    const Vec free = placed().position;
    const auto axesUsed = [&] { return Vec((placed().position.array().abs() > 1e-9).cast<double>()); };
    type("x");
    EXPECT_EQ(axesUsed(), Vec(1, 0, 0));
    type("x");
    EXPECT_EQ(axesUsed(), Vec(0, 1, 0));
    type("x");
    EXPECT_EQ(placed().position, free);
    type("Z");
    EXPECT_EQ(axesUsed(), Vec(1, 1, 0));
    EXPECT_LT(distance(onScreen(placed().position), hub + QPointF(80, 30)), 1e-6);
}

TEST_F(ModalKeys, TheMiddleButtonPicksTheNearestAxis) {
    const QByteArray view = controller.saveState();
    type("g");
    click(pointer() + QPointF(5, -90), middleButton);
    EXPECT_TRUE(log.status.startsWith("Move Z"));
    EXPECT_EQ(controller.saveState(), view);
}

TEST_F(ModalKeys, SwitchingRestartsAndEscRestores) {
    for (const char* command : {"g", "s", "r"}) {
        type(command);
        EXPECT_EQ(placed(), Transform());
        moveTo(pointer() + QPointF(20, 30));
        EXPECT_NE(placed(), Transform());
    }
    key(Qt::Key_Escape);
    EXPECT_EQ(placed(), Transform());
    EXPECT_EQ(log.order, "(ttssrrx");
}

TEST_F(ModalKeys, WorkBehindTheCamera) {
    lookFrom({0, 10, 0}, {0, 20, 0});
    type("g");
    moveTo(pointer() + QPointF(100, 0));
    EXPECT_NEAR(placed().position.x(), 1.15, 0.01);
}

TEST_F(ModalKeys, TypedValuesAreExactAndOverrideSnapping) {
    widget.setSnapEnabled(true);
    type("gx2.25");
    moveTo({10, 10});
    EXPECT_EQ(log.status, "Move X 2.25 mm  [2.25|]");
    type("\ng\t1/2IN\t-3\n");
    EXPECT_EQ(placed().position, Vec(2.25, 12.7, -3));
    type("rz0.5rad\ns50%\nsy3\n");
    EXPECT_NEAR(placed().rotation.angularDistance(turn(0.5, Vec::UnitZ())), 0, 1e-15);
    EXPECT_EQ(placed().scale, Vec(0.5, 1.5, 0.5));
    type("g2z\n");
    EXPECT_EQ(placed().position.z(), -1);
}

TEST_F(ModalKeys, ABadValueShowsItsCauseAndCannotBeConfirmed) {
    for (const auto& [keys, cause] :
         {std::pair("gx1/", "unfinished"), std::pair("gx1/0", "not finite"), std::pair("gx1,000", "ambiguous"),
          std::pair("s0", "zero"), std::pair("gx2q", "Unknown unit"), std::pair("r3mm", "length")}) {
        type(keys);
        type("\n");
        click(pointer());
        EXPECT_TRUE(manipulator.isActive()) << keys;
        EXPECT_THAT(log.status.toStdString(), testing::HasSubstr(cause));
        key(Qt::Key_Escape);
    }
    EXPECT_EQ(undoStack.count(), 0);
}

TEST_F(ModalKeys, BackspaceEditsAndThenReturnsToThePointer) {
    type("gx");
    moveTo(pointer() + QPointF(50, 0));
    const Transform pointed = placed();
    type("12");
    key(Qt::Key_Backspace);
    EXPECT_EQ(placed().position.x(), 1);
    key(Qt::Key_Backspace);
    EXPECT_EQ(placed(), pointed);
}

TEST_F(ModalKeys, ArrowsReachAllAxesAndAltResets) {
    widget.setTranslationStep(0.5);
    for (const Qt::Key arrow : {Qt::Key_Right, Qt::Key_Up, Qt::Key_PageUp})
        key(arrow);
    EXPECT_EQ(placed().position, Vec::Constant(0.5));
    type("rz");
    key(Qt::Key_Up);
    EXPECT_EQ(log.status, "Rotate Z 10°");
    type("\ns2\n");
    hold(Qt::AltModifier);
    type("g");
    EXPECT_EQ(placed().position, Vec::Zero());
    EXPECT_EQ(placed().scale, Vec::Constant(2));
    type("rs");
    EXPECT_EQ(placed(), Transform());
}

TEST_F(ModalKeys, AnAxisKeyKeepsNudgesAndPrecision) {
    type("g");
    key(Qt::Key_Right);
    type("x");
    EXPECT_EQ(placed().position, Vec(1, 0, 0));
    key(Qt::Key_Escape);
    type("g");
    hold(Qt::ShiftModifier);
    moveTo(pointer() + QPointF(200, 0));
    hold({});
    type("Z");
    EXPECT_LT(distance(onScreen(placed().position), hub + QPointF(20, 0)), 1e-6);
}

TEST_F(ModalKeys, TabWithShiftIsTheNextValueToo) {
    type("g1");
    EXPECT_TRUE(key(Qt::Key_Backtab));
    type("2\n");
    EXPECT_EQ(placed().position, Vec(1, 2, 0));
}

TEST_F(ModalKeys, CanBeChangedOrSwitchedOff) {
    Bindings bindings = widget.bindings();
    bindings.keys.removeIf([](const KeyBinding& row) { return row.command == Command::Move; });
    bindings.keys.append({Command::Move, Qt::Key_T});
    widget.setBindings(bindings);
    widget.setNavigation(BlenderNavigation);
    EXPECT_FALSE(key(Qt::Key_G));
    type("tx1\n");
    EXPECT_EQ(placed().position.x(), 1);
}

TEST_F(ModalKeys, HandleKeysAndTypingGiveTheSameTransform) {
    const Vec grabbed = fromPivot(Vec::UnitX(), 70);
    const std::vector<std::function<void()>> ways{
        [&] { drag(onScreen(grabbed), onScreen(grabbed + Vec(2, 0, 0))); },
        [&] { type("gx"), click(pointer() + onScreen({2, 0, 0}) - hub); }, [&] { type("gx2\n"); },
        [&] { pressAt(onScreen(grabbed)), moveTo(pointer() + QPointF(9, 0)), type("2"), release(); }};
    for (const auto& way : ways) {
        way();
        EXPECT_TRUE(isNear(placed().matrix(), Transform{{2, 0, 0}}.matrix()));
        undoStack.undo();
    }
}

}  // namespace
}  // namespace grip3d::test
