#include "support/Checks.h"
#include "support/Lathe.h"

namespace grip3d::test {
namespace {

class SnapToGeometry : public BoxTest {
protected:
    SnapToGeometry() {
        widget.setSnapEnabled(true);
        widget.setSnapTargets(SnapToVertices | SnapToEdges);
        widget.setTranslationStep(0.25);
    }
    // What the pivot catches when it is moved to a few pixels beside `point`.
    std::optional<Snap> caughtNear(const Vec& point) {
        EXPECT_TRUE(manipulator.begin());
        manipulator.update({camera().unproject(onScreen(point) + QPointF(3, 2), camera().distance())});
        std::optional<Snap> snap = manipulator.snap();
        EXPECT_TRUE(!snap || isNear(placed().position, snap->point));
        manipulator.cancel();
        return snap;
    }
    void expectCatch(const Vec& point, Snap::Kind kind, double tolerance = 1e-9) {
        const std::optional<Snap> snap = caughtNear(point);
        ASSERT_TRUE(snap);
        EXPECT_EQ(snap->kind, kind);
        EXPECT_TRUE(isNear(snap->point, point, tolerance));
    }

    const Vec at{4.1, 0.3, 0.2};
    ObjectId target = addBox(at);
};

TEST_F(SnapToGeometry, TheGrabbedVertexSnapsWheneverTargetsAreGiven) {
    widget.setSnapTargets({});
    const Vec corner(1, -1, 1);
    const Vec goal = at + Vec(-1, -1, 1);
    EditOptions options;
    options.grabbedPoint = corner - Vec(0.03, 0, 0.03);
    ASSERT_TRUE(manipulator.begin(options));
    manipulator.update({Vec(0, 0, 3)});
    Constraint constraint;
    constraint.targets = SnapToVertices;
    manipulator.update({goal - corner + Vec(0.02, 0, 0)}, constraint);
    EXPECT_TRUE(isNear(placed().position + corner, goal));
}

TEST_F(SnapToGeometry, CatchesVerticesMidpointsAndEdgesButNoDiagonals) {
    expectCatch(at + Vec(1, -1, 1), Snap::Kind::Vertex);
    expectCatch(at + Vec(0, -1, 1), Snap::Kind::Midpoint);
    expectCatch(at + Vec(0.5, -1, 1), Snap::Kind::Edge, 0.1);
    EXPECT_FALSE(caughtNear(at + Vec(0, -1, 0)));
    widget.setSnapTargets(SnapToFaces);
    expectCatch(at + Vec(0, -1, 0), Snap::Kind::Face, 0.1);
}

TEST_F(SnapToGeometry, CatchesCentresAndTips) {
    for (const int sides : {5, 6, 7, 8, 12, 64}) {
        scene.setMesh(target, Mesh::cylinder(1, 2, sides));
        expectCatch(at + Vec(0, 0, 1), Snap::Kind::Center);
    }
    scene.setMesh(target, Mesh::cone(1, 2));
    expectCatch(at + Vec(0, 0, 1), Snap::Kind::Vertex);
}

TEST_F(SnapToGeometry, TheCentreOfASmallCounterboreWinsOverItsRim) {
    scene.setMesh(target, lathe({{0.04, -1}, {1, -1}, {1, 0}, {0.08, 0}, {0.08, -0.5}, {0.04, -0.5}}, 24).mesh());
    const Snap snap = manipulator.snapAt(onScreen(at + Vec(0.06, 0, 0)), SnapToVertices | SnapToEdges).value();
    EXPECT_EQ(snap.kind, Snap::Kind::Center);
    EXPECT_TRUE(isNear(snap.point, at));
    EXPECT_TRUE(isNear(snap.axis * snap.radius, {0, 0, 0.08}));
}

TEST_F(SnapToGeometry, AlignsWithTheAxisOfAHole) {
    const Quat tilt = turn(25 * degree, Vec::UnitX());
    scene.setMesh(target, washer().mesh());
    scene.setTransform(target, {at, tilt});
    widget.setAlignToFaces(true);
    // The centre, a vertex of the rim, and the wall of the hole.
    for (const auto& [targets, point] :
         {std::pair(SnapToVertices, Vec(0, 0, 0)), {SnapToVertices, Vec(0.5, 0, 0)}, {SnapToFaces, Vec(0, 0, 0)}}) {
        widget.setSnapTargets(targets);
        drag(onScreen(Vec::Zero()), onScreen(at + tilt * point));
        EXPECT_TRUE(isNear(placed().rotation * Vec::UnitZ(), tilt * Vec::UnitZ()));
        undoStack.undo();
    }
}

TEST_F(SnapToGeometry, CatchesTheVerticesOfASmoothSurface) {
    const Mesh ball = Mesh::sphere(1);
    scene.setMesh(target, ball);
    const auto fromEye = [&](const Vec& vertex) { return (at + vertex - camera().eye()).norm(); };
    expectCatch(at + std::ranges::min(ball.vertices(), {}, fromEye), Snap::Kind::Vertex);
}

TEST_F(SnapToGeometry, ReachesAsFarAsItsRadius) {
    ManipulatorSettings settings = manipulator.settings();
    settings.snapTargets = SnapToVertices;
    // The pivot comes to 3.6 pixels from the corner.
    for (const double radius : {3, 4}) {
        settings.snapRadius = radius;
        manipulator.setSettings(settings);
        EXPECT_EQ(caughtNear(at + Vec(1, -1, 1)).has_value(), radius == 4);
    }
}

TEST_F(SnapToGeometry, AFreeMoveAlsoCatchesWhatIsUnderThePointer) {
    Constraint constraint;
    constraint.pointer = onScreen(at + Vec(1, -1, 1));
    ASSERT_TRUE(manipulator.begin());
    manipulator.update({{0, 0, 3}}, constraint);
    EXPECT_TRUE(isNear(placed().position, at + Vec(1, -1, 1)));
}

TEST_F(SnapToGeometry, DecimalStepsAreExact) {
    widget.setTranslationStep(0.1);
    ASSERT_TRUE(manipulator.begin());
    manipulator.update({{0.31, 0, 0.68}});
    EXPECT_EQ(placed().position, Vec(0.3, 0, 0.7));
}

TEST_F(SnapToGeometry, IgnoresWhatIsHiddenOrMoved) {
    EXPECT_FALSE(caughtNear(at + Vec(-1, 1, -1)));
    EXPECT_FALSE(caughtNear({-1, -1, 1}));
    scene.setVisible(target, false);
    EXPECT_FALSE(caughtNear(at + Vec(1, -1, 1)));
}

TEST_F(SnapToGeometry, CornerOnCornerIsExactEvenFarAway) {
    widget.setTool(DirectTool);
    for (const Vec& origin : {Vec(0, 0, 0), Vec(1e5, 1e5, 0)}) {
        scene.setTransform(box, {origin, turn(0.1, {1, 2, 3})});
        scene.setTransform(target, {origin + at, turn(0.2, {3, 1, 2}), {1, 0.7, 1.2}});
        lookFrom(origin + Vec(7, -10, 6), origin);
        const Vec corner(1, -1, 1);
        drag(onScreen(scene.worldMatrix(box) * corner) + QPointF(2, 3),
             onScreen(scene.worldMatrix(target) * corner) + QPointF(5, 0));
        EXPECT_TRUE(isNear(scene.worldMatrix(box) * corner, scene.worldMatrix(target) * corner));
    }
}

TEST_F(SnapToGeometry, AnAxisTakesThePositionNearestTheTarget) {
    drag(onScreen(fromPivot(Vec::UnitX(), 70)), onScreen(at + Vec(1, -1, 1)));
    EXPECT_TRUE(isNear(placed().position, {5.1, 0, 0}));
}

TEST_F(SnapToGeometry, BPicksTheBasePoint) {
    widget.setSnapEnabled(false);
    widget.setSnapTargets({});
    moveTo({100, 100});
    type("gb");
    click(onScreen({1, -1, -1}) + QPointF(2, 2));
    click(onScreen(at + Vec(-1, -1, 1)));
    EXPECT_TRUE(isNear(placed().position, at + Vec(-2, 0, 2)));
    EXPECT_EQ(log.outline(), "(t)");
}

TEST_F(SnapToGeometry, TheBasePointComesUnderThePointerWhereverItWasClicked) {
    moveTo({100, 100});
    type("gb");
    click(onScreen({1, -1, -1}) + QPointF(1, 8));
    widget.setTranslationStep(1e-9);
    moveTo({300, 600});
    EXPECT_LT(QLineF(onScreen(placed().position + Vec(1, -1, -1)), {300, 600}).length(), 0.01);
}

TEST_F(SnapToGeometry, TheGridIsAbsoluteAndStepsAreNot) {
    scene.setTransform(box, {{0.1, 0.1, 0}});
    for (const auto& [targets, expected] :
         {std::pair(SnapTargets(SnapToGrid), -1.0), std::pair(SnapTargets(SnapToVertices), -0.9)}) {
        widget.setSnapTargets(targets);
        drag(onScreen(fromPivot(Vec::UnitX(), 70)), onScreen(fromPivot(Vec::UnitX(), 70) - Vec(1.05, 0, 0)));
        EXPECT_TRUE(isNear(placed().position, {expected, 0.1, 0}));
        undoStack.undo();
    }
}

TEST_F(SnapToGeometry, AFaceCanAlignTheObject) {
    widget.setSnapTargets(SnapToFaces);
    drag(onScreen(Vec::Zero()), onScreen(at + Vec(0, -1, 0)));
    EXPECT_TRUE(isNear(placed().matrix(), Transform{at + Vec(0, -1, 0)}.matrix()));
    undoStack.undo();
    widget.setAlignToFaces(true);
    drag(onScreen(Vec::Zero()), onScreen(at + Vec(0, -1, 0)));
    EXPECT_TRUE(isNear(placed().position, at + Vec(0, -1, 0)));
    EXPECT_TRUE(isNear(placed().rotation * Vec::UnitZ(), -Vec::UnitY()));
}

}  // namespace
}  // namespace grip3d::test
