#include "support/Checks.h"

namespace grip3d::test {
namespace {

class Assembly : public BoxTest {
protected:
    void perform(const Motion& motion) {
        ASSERT_TRUE(manipulator.begin());
        manipulator.update(motion);
        const Edit previewed = manipulator.currentEdit();
        manipulator.commit();
        for (const Change& change : previewed.changes)
            EXPECT_EQ(scene.committedTransform(change.object), change.after);
    }
    static Motion turning(double angle, const Vec& axis) { return {Vec::Zero(), {angle, axis}}; }
    static Motion scaling(const Vec& factors) { return {Vec::Zero(), Motion().rotation, factors}; }
};

TEST_F(Assembly, TheSignalsComposeToWhatTheSceneHolds) {
    Dice dice(7);
    for (int i = 0; i < 50; ++i) {
        const ObjectId parent = scene.add(Mesh(), {dice.vector(3), dice.rotation(), Vec(dice.pick({-2, 2}), 2, 2)});
        const ObjectId child =
            scene.add(Mesh::box({1, 2, 3}), {dice.vector(3), dice.rotation(), dice.vector(2)}, parent);
        scene.setSelection({child});
        const AffineMatrix before = scene.worldMatrix(child);
        perform({dice.vector(3), {dice.between(-9, 9), dice.direction()}, dice.vector(2)});
        const Edit& edit = log.edit;
        const AffineMatrix delta =
            Transform{edit.pivot + log.motion.translation, Quat(log.motion.rotation) * edit.frame, log.motion.scale}
                .matrix() *
            Transform{edit.pivot, edit.frame}.matrix().inverse();
        EXPECT_TRUE(isNear(scene.worldMatrix(child), delta * before));
    }
}

TEST_F(Assembly, ASelectedParentAndChildMoveOnce) {
    const ObjectId child = addBox({3, 0, 0}, Vec::Ones(), box);
    scene.setSelection({child, box});
    perform({{0, 0, 1}});
    EXPECT_EQ(scene.worldMatrix(child).translation(), Vec(3, 0, 1));
    EXPECT_EQ(log.edit.changes.size(), 1);
}

TEST_F(Assembly, AChildTracksThePointerUnderAnyParent) {
    Dice dice(8);
    widget.setTool(DirectTool);
    for (int i = 0; i < 30; ++i) {
        scene.clear();
        const ObjectId parent =
            scene.add(Mesh(), {Vec::Zero(), dice.rotation(), {dice.between(0.5, 2), dice.between(-2, -0.5), 1}});
        const ObjectId child = addBox(Vec::Zero(), Vec::Ones(), parent);
        const Vec held = scene.worldMatrix(child).inverse() * scene.pick(camera().rayAt({640, 360})).value().point;
        const QPointF goal = QPointF(800, 300) + dice.offset(100);
        drag({640, 360}, goal);
        EXPECT_LT(distance(onScreen(scene.worldMatrix(child) * held), goal), 1e-6);
    }
}

TEST_F(Assembly, RotatingTheChildOfAStretchedParentLeavesItsScale) {
    const ObjectId parent = scene.add(Mesh(), {Vec::Zero(), Quat::Identity(), {1, 3, 1}});
    const ObjectId child = scene.add(Mesh::box(Vec::Ones()), {Vec::Zero(), Quat::Identity(), {1.1, 1.2, 1.3}}, parent);
    scene.setSelection({child});
    perform(turning(0.6, Vec::UnitZ()));
    EXPECT_EQ(scene.transform(child).scale, Vec(1.1, 1.2, 1.3));
    EXPECT_NEAR(scene.transform(child).rotation.angularDistance(turn(0.6, Vec::UnitZ())), 0, 1e-12);
    type("sx2\n");
    EXPECT_EQ(scene.transform(child).scale, Vec(2.2, 1.2, 1.3));
}

TEST_F(Assembly, ScalingSeveralAlongAWorldAxisPlacesThemAndShearsNone) {
    const Transform askew{{4, 2, 0}, turn(30 * degree, Vec::UnitZ())};
    const ObjectId other = scene.add(Mesh::box(Vec::Ones()), askew);
    scene.setSelection({box, other});
    perform(scaling({3, 1, 1}));
    EXPECT_TRUE(isNear(placed().position, {-4, 0, 0}));
    EXPECT_EQ(placed().scale, Vec(3, 1, 1));
    EXPECT_TRUE(isNear(scene.transform(other).position, {8, 2, 0}));
    EXPECT_EQ(scene.transform(other).rotation.coeffs(), askew.rotation.coeffs());
}

TEST_F(Assembly, MirroringIsExactForAnObjectThatLiesAskew) {
    const ObjectId other = scene.add(Mesh::box(Vec::Ones()), {{0, 4, 0}, turn(0.7, {1, 2, 3})});
    const AffineMatrix before = scene.worldMatrix(other);
    scene.setSelection({box, other});
    perform(scaling({-1, 1, 1}));
    EXPECT_TRUE(
        isNear(scene.worldMatrix(other), Transform{Vec::Zero(), Quat::Identity(), {-1, 1, 1}}.matrix() * before));
}

TEST_F(Assembly, EachPivotIsWhereItSays) {
    const ObjectId other = addBox({4, 0, 0}, {9, 9, 9});
    scene.setSelection({box, other});
    ManipulatorSettings settings;
    settings.customPivot = {0, 1, 0};
    for (const auto& [pivot, expected] :
         {std::pair(CenterPivot, Vec(4, 0, 0)), std::pair(ActiveOriginPivot, Vec(8, 0, 0)),
          std::pair(IndividualOriginsPivot, Vec(0, 0, 0)), std::pair(CustomPivot, Vec(0, 2, 0))}) {
        settings.pivot = pivot;
        manipulator.setSettings(settings);
        perform(turning(pi, Vec::UnitZ()));
        EXPECT_TRUE(isNear(placed().position, expected)) << pivot;
        undoStack.undo();
    }
}

TEST_F(Assembly, EachSpaceGivesItsAxes) {
    const ObjectId parent = scene.add(Mesh(), {Vec::Zero(), turn(pi / 2, Vec::UnitZ())});
    const ObjectId child = scene.add(Mesh::box(Vec::Ones()), {Vec::Zero(), turn(-pi / 2, Vec::UnitY())}, parent);
    scene.setSelection({child});
    ManipulatorSettings settings;
    settings.customFrame = turn(pi, Vec::UnitZ());
    for (const auto& [space, expected] : {std::pair(WorldSpace, Vec(1, 0, 0)), std::pair(ParentSpace, Vec(0, 1, 0)),
                                          std::pair(LocalSpace, Vec(0, 0, 1)), std::pair(ViewSpace, camera().right()),
                                          std::pair(CustomSpace, Vec(-1, 0, 0))}) {
        settings.space = space;
        manipulator.setSettings(settings);
        drag(onScreen(fromPivot(expected, 95)), onScreen(fromPivot(expected, 95) + expected));
        EXPECT_TRUE(isNear(scene.worldMatrix(child).translation(), expected)) << space;
        undoStack.undo();
    }
}

TEST_F(Assembly, TheGizmoSitsOnAPartWithAFarOriginAndThePivotMovesAlone) {
    const Mesh shape = Mesh::box(Vec::Constant(2));
    std::vector<Vec> vertices = shape.vertices();
    for (Vec& vertex : vertices)
        vertex.x() += 500;
    scene.setMesh(box, Mesh::fromTriangles(vertices, shape.indices()));
    scene.setTransform(box, {{-500, 0, 0}});
    EXPECT_EQ(widget.handleAt(onScreen(Vec::Zero())), GizmoHandle::TranslateView);
    widget.pickPivot();
    click(onScreen({1, -1, 1}) + QPointF(4, 3));
    EXPECT_EQ(widget.pivot(), CustomPivot);
    EXPECT_TRUE(isNear(manipulator.pivotPoint().value(), {1, -1, 1}));
    EXPECT_EQ(log.order, "");
}

TEST_F(Assembly, DropAndLayFlatRestOnTheGround) {
    widget.setGroundHeight(-5);
    scene.setTransform(box, {Vec::Zero(), turn(pi / 4, Vec::UnitX())});
    widget.dropToGround();
    EXPECT_NEAR(placed().position.z(), -5 + std::sqrt(2.0), 1e-12);
    EXPECT_EQ(undoStack.undoText(), "Drop to ground");
    undoStack.undo();
    scene.setSelection({});
    widget.pickFaceToLayFlat();
    click(onScreen({1, 0, 0}));
    EXPECT_TRUE(isNear(placed().rotation * Vec::UnitX(), -Vec::UnitZ()));
    EXPECT_NEAR(placed().position.z(), -4, 1e-12);
}

}  // namespace
}  // namespace grip3d::test
