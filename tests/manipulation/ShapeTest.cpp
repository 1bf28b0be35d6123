// Nothing deforms unless the user scales it.
#include "support/Checks.h"

#include <grip3d/SceneEditor.h>

namespace grip3d::test {
namespace {

class KeptShape : public testing::Test, public Stage {
protected:
    ObjectId addAskewChild() {
        const ObjectId parent = scene.add(Mesh(), {Vec::Zero(), Quat::Identity(), {3, 1, 1}});
        return scene.add(Mesh::box({10, 10, 10}), {{1, 2, 3}, turn(pi / 4, Vec::UnitZ())}, parent);
    }
    Transform anyTransform() {
        const auto factor = [&] { return dice.between(0.2, 5) * dice.pick({1, 1, 1, -1}); };
        return {dice.vector(3), dice.rotation(), {factor(), factor(), factor()}};
    }
    ObjectId addUnderTwoStretchedParents() {
        const ObjectId parent = scene.add(Mesh(), anyTransform(), scene.add(Mesh(), anyTransform()));
        return scene.add(Mesh::box({1, 2, 3}), anyTransform(), parent);
    }

    Dice dice{21};
    SceneEditor editor{&scene, &undoStack};
};

TEST_F(KeptShape, ACubeUnderAStretchedParentStaysACube) {
    const ObjectId slab = scene.add(Mesh::box(Vec::Ones()), {Vec::Zero(), Quat::Identity(), {100, 60, 2}});
    const ObjectId cube = addBox({0, 0, 10}, Vec::Constant(5));
    scene.setParentObject(cube, slab);
    scene.setSelection({cube});
    type("rx90\n");
    EXPECT_TRUE(isNear(scene.boundsOf({cube}).sizes(), Vec::Constant(5)));
    EXPECT_EQ(scene.transform(cube).scale, Vec::Ones());
}

TEST_F(KeptShape, AMoveAndARotationAreRigidUnderAnyParents) {
    for (int i = 0; i < 100; ++i) {
        const ObjectId part = addUnderTwoStretchedParents();
        const Transform start = scene.transform(part);
        const AffineMatrix before = scene.worldMatrix(part);
        const Motion motion{dice.vector(3), {dice.between(-9, 9), dice.direction()}};
        scene.setSelection({part});
        ASSERT_TRUE(manipulator.begin());
        manipulator.update(motion);
        manipulator.commit();
        const AffineMatrix rigid = Transform{log.edit.pivot + motion.translation, Quat(motion.rotation)}.matrix() *
                                   Transform{-log.edit.pivot}.matrix();
        ASSERT_TRUE(isNear(scene.worldMatrix(part), rigid * before, 1e-8));
        ASSERT_EQ(scene.transform(part).scale, start.scale);
        // As a host with its own undo does it.
        scene.setTransform(part, log.edit.changes.first().before);
        ASSERT_TRUE(isNear(scene.worldMatrix(part), before, 0));
    }
}

TEST_F(KeptShape, PlacingOrResettingARotationIsRigidToo) {
    for (int i = 0; i < 30; ++i) {
        const QList<ObjectId> parts{addUnderTwoStretchedParents(), addUnderTwoStretchedParents()};
        const AffineMatrix before = scene.worldMatrix(parts[0]);
        QList<Transform> goals{scene.transform(parts[0]), scene.transform(parts[1])};
        goals[0].rotation = dice.rotation();
        manipulator.place(parts.first(1 + i % 2), goals.first(1 + i % 2));
        ASSERT_EQ(scene.transform(parts[0]).rotation.coeffs(), goals[0].rotation.coeffs());
        ASSERT_TRUE(isSameShape(scene.worldMatrix(parts[0]), before));
        scene.setSelection(parts);
        manipulator.reset(RotateChannel);
        ASSERT_TRUE(isSameShape(scene.worldMatrix(parts[0]), before));
    }
}

TEST_F(KeptShape, SpinIsRigidUnderAStretchedParent) {
    const ObjectId part = addUnderTwoStretchedParents();
    const AffineMatrix before = scene.worldMatrix(part);
    scene.setSpin(part, {1, 2, 3}, 0, 0.9);
    EXPECT_FALSE(isNear(scene.worldMatrix(part), before, 0.1));
    EXPECT_TRUE(isSameShape(scene.worldMatrix(part), before));
    EXPECT_TRUE(scene.bounds().contains(scene.boundsOf({part})));
}

TEST_F(KeptShape, ReparentingKeepsTheWorldMatrix) {
    for (int i = 0; i < 100; ++i) {
        const ObjectId part = addUnderTwoStretchedParents();
        const AffineMatrix before = scene.worldMatrix(part);
        ASSERT_TRUE(editor.reparent({part}, dice.oneIn(3) ? 0 : addUnderTwoStretchedParents()));
        ASSERT_TRUE(isNear(scene.worldMatrix(part), before, 1e-8));
    }
}

TEST_F(KeptShape, GroupingUngroupingAndCopyingTakeAnAskewPartAlong) {
    const ObjectId part = addAskewChild();
    const Transform start = scene.transform(part);
    const AffineMatrix before = scene.worldMatrix(part);
    EXPECT_TRUE(isNear(scene.toModel({part}).matrices().first(), before));

    const ObjectId group = editor.group({part, addBox({9, 0, 0})});
    EXPECT_EQ(scene.parentObject(part), group);
    EXPECT_TRUE(isNear(scene.worldMatrix(part), before));
    undoStack.undo();
    EXPECT_EQ(scene.transform(part), start);

    EXPECT_EQ(editor.ungroup({scene.parentObject(part)}), QList{part});
    EXPECT_TRUE(isNear(scene.worldMatrix(part), before));
    EXPECT_TRUE(isNear(scene.worldMatrix(editor.duplicate({part}).value(0)), before));
}

TEST_F(KeptShape, ResettingTheScaleRemovesTheShearOfAFormerParent) {
    const ObjectId part = addAskewChild();
    ASSERT_EQ(editor.ungroup({scene.parentObject(part)}), QList{part});
    manipulator.reset(ScaleChannel);
    EXPECT_TRUE(isSameShape(scene.worldMatrix(part), Transform().matrix()));
}

TEST_F(KeptShape, BoundsFitARotatedSphere) {
    const ObjectId group = scene.add(Mesh());
    scene.add(Mesh::sphere(25, 256), {{5, 0, 0}, turn(0.9, {1, 2, 3})}, group);
    EXPECT_TRUE(isNear(scene.boundsOf({group}).sizes(), Vec::Constant(50), 0.02));
    EXPECT_TRUE(isNear(scene.bounds().sizes(), Vec::Constant(50), 0.02));

    // The box tool states and takes the true size.
    scene.setSelection({group});
    widget.setTool(BoxTool);
    widget.fitAll();
    pressAt(onScreen({30, 0, 0}));
    moveTo(onScreen({40, 0, 0}));
    type("100\n");
    EXPECT_NEAR(scene.boundsOf({group}).sizes().x(), 100, 1e-9);
}

}  // namespace
}  // namespace grip3d::test
