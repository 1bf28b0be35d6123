#include "support/Checks.h"

namespace grip3d::test {
namespace {

class LimitedEdit : public BoxTest {
protected:
    Limits limits;
};

TEST_F(LimitedEdit, HandlesThatCannotActAreNotShown) {
    limits.lockedMove = XAxis;
    limits.lockedRotation = XAxis | YAxis;
    limits.uniformScaleOnly = true;
    scene.setLimits(box, limits);
    widget.setTool(CombinedTool);
    using enum GizmoHandle;
    for (const GizmoHandle shown : {TranslateY, TranslateYZ, RotateZ, ScaleUniform})
        EXPECT_NO_THROW(find(shown));
    for (const GizmoHandle hidden : {TranslateX, TranslateXY, RotateX, RotateView, ScaleZ})
        EXPECT_ANY_THROW(find(hidden));
}

TEST_F(LimitedEdit, ALockedObjectHasNoHandlesAndIgnoresKeys) {
    scene.setLocked(box, true);
    EXPECT_FALSE(widget.handleAt(onScreen(Vec::Zero())));
    EXPECT_FALSE(key(Qt::Key_G));
    EXPECT_FALSE(manipulator.begin());
}

TEST_F(LimitedEdit, APointStaysUnderThePointerInThePlaneThatIsLeft) {
    limits.lockedMove = ZAxis;
    scene.setLimits(box, limits);
    widget.setTool(DirectTool);
    drag(onScreen({0, 0, 1}), onScreen({2, 3, 1}));
    EXPECT_TRUE(isNear(placed().position, {2, 3, 0}));
}

TEST_F(LimitedEdit, RangesStopTypedValuesAndKeepTheSelectionRigid) {
    limits.positionRange = {Vec::Constant(-3), Vec::Constant(3)};
    limits.rotationRange = {Vec::Constant(-45), Vec::Constant(100)};
    limits.scaleRange = {Vec::Constant(0.5), Vec::Constant(2)};
    scene.setLimits(box, limits);
    type("rz60\nrz60\ns9\n");
    EXPECT_NEAR(placed().rotation.angularDistance(turn(100 * degree, Vec::UnitZ())), 0, 1e-12);
    EXPECT_EQ(placed().scale, Vec::Constant(2));
    const ObjectId free = addBox({0, 5, 0});
    scene.setSelection({box, free});
    type("g10\t1\n");
    EXPECT_TRUE(isNear(placed().position, {3, 1, 0}));
    EXPECT_TRUE(isNear(scene.transform(free).position, {3, 6, 0}));
    EXPECT_TRUE(isNear(log.motion.translation, {3, 1, 0}));
}

TEST_F(LimitedEdit, NoMotionBreaksThemOrTheSelectionsShape) {
    Dice dice(9);
    limits.positionRange = {Vec::Constant(-3), Vec::Constant(3)};
    limits.lockedMove = ZAxis;
    const ObjectId other = addBox({2, 1, 0});
    scene.setLimits(box, limits);
    scene.setLimits(other, limits);
    scene.setSelection({box, other});
    for (int i = 0; i < 200; ++i) {
        ASSERT_TRUE(manipulator.begin());
        manipulator.update({dice.vector(4), {dice.between(-3, 3), dice.oneIn(2) ? Vec::UnitZ() : dice.direction()}});
        manipulator.commit();
        ASSERT_TRUE(limits.positionRange.contains(placed().position));
        ASSERT_EQ(placed().position.z(), 0);
        ASSERT_TRUE(isNear(scene.worldMatrix(box).inverse() * scene.transform(other).position, {2, 1, 0}, 1e-4));
    }
    EXPECT_GT(undoStack.count(), 80);
}

TEST_F(LimitedEdit, UniformOnlyKeepsProportions) {
    limits.uniformScaleOnly = true;
    scene.setLimits(box, limits);
    type("sx2\n");
    EXPECT_EQ(placed().scale, Vec::Constant(2));
}

TEST_F(LimitedEdit, TheHookAdjustsOrRefuses) {
    manipulator.setMotionHook([](Motion motion) -> std::optional<Motion> {
        motion.translation.y() = 1;
        return motion.translation.x() > 5 ? std::nullopt : std::optional(motion);
    });
    type("gx2");
    EXPECT_EQ(placed().position, Vec(2, 1, 0));
    type("0\n");
    EXPECT_EQ(placed().position, Vec(2, 1, 0));
    EXPECT_TRUE(manipulator.isActive() && log.status.contains("not allowed"));
}

TEST_F(LimitedEdit, ACommandThatChangesNothingKeepsTheRedoHistory) {
    manipulator.setMotionHook([](const Motion& motion) { return motion; });
    scene.setSelection({box, addBox({3, 0, 0})});
    type("gx1\n");
    undoStack.undo();
    manipulator.reset(RotateChannel);
    EXPECT_EQ(undoStack.redoText(), "Move");
}

TEST_F(LimitedEdit, WhatCannotTipOverStillRestsOnTheGround) {
    limits.lockedRotation = XAxis | YAxis;
    scene.setMesh(box, Mesh::box({1, 1, 6}));
    scene.setLimits(box, limits);
    manipulator.layFlat(Vec::UnitX());
    EXPECT_EQ(placed(), (Transform{{0, 0, 3}}));
}

TEST_F(LimitedEdit, AnUpsideDownHingeKeepsItsRange) {
    limits.rotationRange = {Vec(-999, -999, 0), Vec(999, 999, 100)};
    const Quat flipped(0, 1, 0, 0);
    scene.setTransform(box, {Vec::Zero(), flipped});
    scene.setLimits(box, limits);
    type("rzz60\nrzz60\n");
    EXPECT_NEAR(placed().rotation.angularDistance(flipped * turn(100 * degree, Vec::UnitZ())), 0, 1e-9);
}

}  // namespace
}  // namespace grip3d::test
