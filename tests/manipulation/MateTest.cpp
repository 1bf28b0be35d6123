#include "support/HostStage.h"
#include "support/Lathe.h"

namespace grip3d::test {
namespace {

// A bolt lies askew beside a washer, whose top face is at z = 0.
class Mates : public HostTest {
protected:
    using Kind = AnalyticShape::Kind;

    Mates() {
        setCollisionsEnabled(false);
        view.setTool(DirectTool);
        scene.setMesh(box, boltMesh());
        scene.setTransform(box, start);
    }
    void setCollisionsEnabled(bool enabled) {
        ManipulatorSettings settings;
        settings.snapEnabled = true;
        settings.snapTargets = SnapToMates;
        settings.translationStep = 1e-9;
        settings.collisionsEnabled = enabled;
        manipulator.setSettings(settings);
    }
    QPointF onShank() const { return onScreen(placed().matrix() * Vec(0, 0, -1.5)); }
    Vec boltAxis() const { return placed().rotation * Vec::UnitZ(); }
    testing::AssertionResult isInHole(double sign = 1) const {
        return isNear(boltAxis() * sign + Vec(placed().position.x(), placed().position.y(), 0), Vec::UnitZ());
    }
    AnalyticShape shapeOf(ObjectId object, const std::function<bool(const AnalyticShape&)>& test) const {
        const QList<AnalyticShape> shapes = scene.shapesOf(object);
        return shapes.at(std::ranges::find_if(shapes, test) - shapes.begin());
    }
    AnalyticShape cylinderOf(ObjectId object) const {
        return shapeOf(object,
                       [](const AnalyticShape& each) { return each.kind == Kind::Cylinder && each.radius < 0.6; });
    }
    AnalyticShape faceOf(ObjectId object, const Vec& normal) const {
        return shapeOf(object, [&](const AnalyticShape& each) {
            return each.kind == Kind::Plane && each.direction.dot(normal) > 0.99;
        });
    }
    QList<GizmoHandle> handles() const {
        QList<GizmoHandle> found;
        const QPointF center = onScreen(manipulator.pivotPoint().value());
        for (int i = 0; i < 60 * 60; ++i) {
            const std::optional<GizmoHandle> handle = view.handleAt(center + 4 * QPoint(i % 60 - 30, i / 60 - 30));
            if (handle && !found.contains(*handle))
                found.append(*handle);
        }
        return found;
    }

    const Transform start{{-4, -3, 2}, turn(0.6, {1, 2, 0})};
    ObjectId plate = scene.add(washer().mesh());
};

TEST_F(Mates, ADraggedPinGoesCoaxialByTheSmallestTurnAndComesBackOut) {
    pressAt(onShank());
    moveTo(onScreen({0.1, 0, 0}));
    EXPECT_TRUE(isInHole());
    EXPECT_NEAR(placed().rotation.angularDistance(start.rotation), 0.6, 1e-9);
    EXPECT_EQ(std::pair(manipulator.snap().value().kind, manipulator.snap().value().object),
              std::pair(Snap::Kind::Coaxial, plate));
    const double height = placed().position.z();
    moveTo(onScreen({0.1, 0, 2}));
    EXPECT_TRUE(isInHole());
    EXPECT_NEAR(placed().position.z(), height + 2, 0.1);
    key(Qt::Key_I);
    EXPECT_TRUE(isInHole(-1));
    moveTo(onScreen({6, 4, 0}));
    EXPECT_EQ(placed().rotation.coeffs(), start.rotation.coeffs());
    key(Qt::Key_Escape);
    EXPECT_EQ(placed(), start);
    EXPECT_EQ(manipulator.mateCount(), 0);
}

TEST_F(Mates, LeaveAPinOneArrowAndOneRingUntilEscape) {
    drag(onShank(), onScreen(Vec::Zero()));
    EXPECT_EQ(undoStack.undoText(), "Mate");
    EXPECT_THAT(handles(), testing::UnorderedElementsAre(GizmoHandle::TranslateZ, GizmoHandle::RotateZ));
    type("g1\ngx2\nr30\ns2\n");
    EXPECT_TRUE(isInHole());
    EXPECT_EQ(std::pair(undoStack.count(), placed().scale), std::pair(3, Vec(1, 1, 1)));
    key(Qt::Key_I);
    EXPECT_TRUE(isInHole(-1));
    EXPECT_TRUE(key(Qt::Key_Escape));
    EXPECT_TRUE(handles().isEmpty());
    EXPECT_FALSE(key(Qt::Key_Escape));
}

TEST_F(Mates, EndWithTheSelectionOrWhenAPartIsMovedOut) {
    const std::function<void()> endings[] = {[&] {
                                                 scene.setSelection({plate});
                                                 scene.setSelection({box});
                                             },
                                             [&] { undoStack.undo(); }, [&] { scene.setTransform(plate, {{1, 0, 0}}); },
                                             [&] { scene.remove(plate); }};
    for (const auto& ending : endings) {
        scene.setTransform(box, start);
        ASSERT_TRUE(manipulator.mate(cylinderOf(box), cylinderOf(plate)));
        EXPECT_EQ(manipulator.mateCount(), 1);
        ending();
        EXPECT_EQ(manipulator.mateCount(), 0);
    }
}

TEST_F(Mates, PutABoltDownAgainstTheFaceInTwoDrags) {
    setCollisionsEnabled(true);
    drag(onShank(), onScreen(Vec::Zero()));
    EXPECT_TRUE(isInHole());
    drag(find(GizmoHandle::TranslateZ), onScreen({0, 0, -4}));
    EXPECT_TRUE(isNear(placed().position, Vec::Zero()));
    EXPECT_TRUE(manipulator.flipMate());
    EXPECT_TRUE(isInHole(-1));
    EXPECT_FALSE(scene.intersects(box, plate));
    EXPECT_TRUE(manipulator.flipMate());
    EXPECT_TRUE(isNear(placed().position, Vec::Zero()));
}

TEST_F(Mates, FromCodeSeatABoltFromTheSideOnWhichItGoesIn) {
    setCollisionsEnabled(true);
    scene.setTransform(plate, {Vec::Zero(), Quat::Identity(), {1, 1, 4}});
    for (const double height : {9.0, -9.0}) {
        scene.setTransform(box, {{5, 0, height}});
        ASSERT_TRUE(manipulator.mate(cylinderOf(box), cylinderOf(plate)));
        EXPECT_TRUE(isNear(placed().position, Vec::Zero()));
        ASSERT_TRUE(manipulator.flipMate());
        EXPECT_TRUE(isInHole(-1));
        EXPECT_TRUE(isNear(placed().position, {0, 0, -4}));
    }
}

TEST_F(Mates, FromCodeComeAsNearAsTheyCanToACoveredPoint) {
    setCollisionsEnabled(true);
    addBox({0, 0, 0.5}, {1, 1, 1});
    scene.setMesh(box, Mesh::box({1, 1, 1}));
    for (const double x : {2.0, 0.2}) {
        scene.setTransform(box, {{x, 0, 5}});
        ASSERT_TRUE(manipulator.mate(faceOf(box, -Vec::UnitZ()), faceOf(plate, Vec::UnitZ())));
        EXPECT_TRUE(isNear(placed().position, {1, 0, 0.5}));
    }
}

TEST_F(Mates, ThatAreRefusedLeaveTheSelection) {
    Limits limits;
    limits.lockedMove = AllAxes;
    scene.setLimits(box, limits);
    scene.setSelection({plate});
    EXPECT_FALSE(manipulator.mate(cylinderOf(box), cylinderOf(plate)));
    EXPECT_EQ(scene.selection(), QList{plate});
}

TEST_F(Mates, TakeATypedDistanceAlongTheAxis) {
    drag(onShank(), onScreen(Vec::Zero()));
    const Vec before = placed().position;
    type("g3\n");
    EXPECT_TRUE(isNear(placed().position, before + Vec(0, 0, 3)));
}

TEST_F(Mates, ShowTheGapAlongTheAxis) {
    setCollisionsEnabled(true);
    ManipulatorSettings settings = manipulator.settings();
    settings.gapVisible = true;
    manipulator.setSettings(settings);
    pressAt(onShank());
    moveTo(onScreen(Vec::Zero()));
    moveTo(onScreen({0, 0, -0.05}));
    ASSERT_TRUE(manipulator.gap());
    EXPECT_NEAR(manipulator.gap().value().distance, placed().position.z(), 1e-6);
}

TEST_F(Mates, AHoleTakesAPinFromAnotherPinThatItHasPassed) {
    // The other pin stands between the hole and the viewer, just below the line of sight.
    const Vec toViewer = camera().eye().normalized();
    const Vec place = toViewer * 3 - Vec(0, 0, 1.6);
    const ObjectId other = scene.add(Mesh::cylinder(0.4, 0.5), {place});
    pressAt(onShank());
    moveTo(onScreen(place));
    EXPECT_EQ(manipulator.snap().value().object, other);
    moveTo(onScreen(Vec::Zero()));
    EXPECT_EQ(manipulator.snap().value().object, plate);
    EXPECT_TRUE(isInHole());
}

TEST_F(Mates, DoNotThrowAPinToTheFarEndOfARodThatItPasses) {
    setCollisionsEnabled(true);
    scene.setMesh(plate, Mesh::cylinder(0.5, 30));
    pressAt(onShank());
    moveTo(onScreen(Vec::Zero()));
    EXPECT_FALSE(manipulator.snap());
    EXPECT_EQ(placed().rotation.coeffs(), start.rotation.coeffs());
}

TEST_F(Mates, StandAPinOnAnotherUnlessSomethingIsBetween) {
    setCollisionsEnabled(true);
    scene.setMesh(plate, Mesh::cylinder(0.5, 0.6));
    for (const bool isCovered : {false, true}) {
        if (isCovered)
            addBox({0, 0, 1.2}, {0.3, 0.3, 0.1});
        pressAt(onShank());
        moveTo(onScreen(Vec::Zero()));
        EXPECT_EQ(manipulator.snap().has_value(), !isCovered);
        key(Qt::Key_Escape);
        release();
    }
}

TEST_F(Mates, WorkWithAFingerAndFlipWithATap) {
    fingers.down(0, onShank());
    fingers.move({{0, onScreen(Vec::Zero())}});
    EXPECT_TRUE(isInHole());
    fingers.down(1, {700, 100});
    fingers.up(1);
    EXPECT_TRUE(isInHole(-1));
    fingers.up(0);
    fingers.tap({360, 578});
    EXPECT_TRUE(isInHole());
    fingers.tap({440, 578});
    EXPECT_EQ(std::pair(manipulator.mateCount(), undoStack.count()), (std::pair<qsizetype, int>(0, 2)));
}

TEST_F(Mates, WorkWithTheMoveKeyOnTheFaceUnderThePointer) {
    moveTo(onShank());
    type("g");
    click(onScreen(Vec::Zero()));
    EXPECT_TRUE(isInHole());
}

TEST_F(Mates, AFlatFaceGoesFlushAndStaysUnderThePointer) {
    scene.setMesh(box, Mesh::box({1, 2, 3}));
    const Vec grabbed(0.2, -1, 0.4);
    pressAt(onScreen(start.matrix() * grabbed));
    for (const Vec& point : {Vec(2, 0, 0), Vec(0.1, 0.1, 0), Vec(-1, 1.5, 0)}) {
        moveTo(onScreen(point));
        EXPECT_TRUE(isNear(placed().matrix() * grabbed, point, 1e-6));
        EXPECT_TRUE(isNear(placed().rotation * Vec::UnitY(), Vec::UnitZ()));
    }
    release();
    EXPECT_THAT(handles(), testing::UnorderedElementsAre(GizmoHandle::TranslateX, GizmoHandle::TranslateY,
                                                         GizmoHandle::TranslateXY, GizmoHandle::RotateZ));
}

TEST_F(Mates, ASecondOneKeepsTheFirst) {
    scene.setMesh(box, Mesh::box({1, 2, 3}));
    const ObjectId wall = addBox({0, 5, 0}, {20, 2, 6});
    ASSERT_TRUE(manipulator.mate(faceOf(box, start.rotation * -Vec::UnitZ()), faceOf(plate, Vec::UnitZ())));
    const Vec side = placed().rotation * -Vec::UnitY();
    drag(onScreen(placed().position + side), onScreen({2, 4, 2}));
    EXPECT_EQ(manipulator.mateCount(), 2);
    EXPECT_TRUE(isNear(placed().matrix(), Transform{{placed().position.x(), 3, 1.5}, turn(pi, Vec::UnitZ())}.matrix()));
    EXPECT_EQ(handles(), QList{GizmoHandle::TranslateX});
    // One that cannot keep them takes their place.
    EXPECT_TRUE(manipulator.mate(faceOf(box, Vec::UnitX()), faceOf(wall, Vec::UnitZ())));
    EXPECT_EQ(manipulator.mateCount(), 1);
}

TEST_F(Mates, APartOnOnePinSwingsOntoASecond) {
    const ObjectId link = scene.add(Mesh(), {{1, 2, 3}, turn(0.3, {1, 0, 1})});
    scene.setSealed(link, true);
    const ObjectId first = scene.add(washer().mesh(), {}, link),
                   second = scene.add(washer().mesh(), {{10, 0, 0}}, link);
    AnalyticShape pin{Kind::Cylinder, Vec::Zero(), Vec::UnitZ(), 0.5};
    ASSERT_TRUE(manipulator.mate(cylinderOf(first), pin));
    EXPECT_EQ(scene.selection(), QList{link});
    pin.point = {6, 8, 0};
    ASSERT_TRUE(manipulator.mate(cylinderOf(second), pin));
    EXPECT_TRUE(isNear(cylinderOf(first).point, Vec::Zero()));
    EXPECT_TRUE(isNear(cylinderOf(second).point, {6, 8, 0}));
    EXPECT_EQ(handles(), QList{GizmoHandle::TranslateZ});
}

TEST_F(Mates, AreExactInAnyPlacement) {
    Dice dice(174);
    const ObjectId parent = scene.add(Mesh());
    scene.setParentObject(box, parent);
    for (int round = 0; round < 100; ++round) {
        const Vec origin = dice.oneIn(2) ? Vec::Zero() : dice.vector(1e6);
        scene.setTransform(parent, {origin, dice.rotation(), {dice.pick({1.0, -1.0}), 1, 1}});
        scene.setTransform(box, {dice.vector(9), dice.rotation()});
        scene.setTransform(plate, {origin + dice.vector(9), dice.rotation()});
        const Vec up = scene.transform(plate).rotation * Vec::UnitZ();
        const Vec down = scene.worldMatrix(box).linear() * -Vec::UnitZ();
        const MateSense sense = down.dot(up) < 0 ? MateSense::Usual : MateSense::Flipped;
        ASSERT_TRUE(manipulator.mate(cylinderOf(box), cylinderOf(plate), sense));
        const Vec head = scene.worldMatrix(box).translation();
        const AnalyticShape underHead = shapeOf(box, [&](const AnalyticShape& each) {
            return each.kind == Kind::Plane && (each.point - head).norm() < 1e-3;
        });
        ASSERT_TRUE(manipulator.mate(underHead, faceOf(plate, up)));
        EXPECT_EQ(manipulator.mateCount(), 2);
        EXPECT_TRUE(isNear(scene.worldMatrix(box) * Vec(0, 0, -2), scene.worldMatrix(plate) * Vec(0, 0, -2), 1e-8));
    }
}

TEST_F(Mates, AreRefusedIfShapesOrLimitsDoNotAllowThem) {
    EXPECT_FALSE(manipulator.mate(cylinderOf(box), faceOf(plate, Vec::UnitZ())));
    Limits limits;
    limits.lockedRotation = AllAxes;
    scene.setLimits(box, limits);
    EXPECT_FALSE(manipulator.mate(cylinderOf(box), cylinderOf(plate)));
    AnalyticShape broken = cylinderOf(plate);
    broken.direction.setZero();
    EXPECT_TRUE(warnsOnce("unusable", [&] { manipulator.mate(cylinderOf(box), broken); }));
    EXPECT_EQ(placed(), start);
    EXPECT_EQ(log.order, "");
}

TEST_F(Mates, AreMadeWithTwoPicks) {
    scene.setSelection({});
    view.pickMate();
    click(onShank());
    click(onScreen({2, 0, 0}));
    EXPECT_EQ(placed(), start);
    click(onScreen({-0.3, 0.4, 0}));
    EXPECT_TRUE(isInHole());
    EXPECT_EQ(std::pair(manipulator.mateCount(), undoStack.count()), (std::pair<qsizetype, int>(1, 1)));
}

}  // namespace
}  // namespace grip3d::test
