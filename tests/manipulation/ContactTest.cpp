#include "support/Arm.h"
#include "support/Background.h"
#include "support/Contacts.h"
#include "support/Lathe.h"
#include "support/Shapes.h"

namespace grip3d::test {
namespace {

TEST_F(Contacts, StopAtAThinWallInOneEventOrAThousand) {
    const Transform upright{{5, 0, 0}, turn(pi / 2, Vec::UnitZ()), {9, 1, 9}};
    for (const Mesh& mesh : {Square().mesh(), Mesh::box({2, 2e-9, 2})}) {
        const ObjectId wall = scene.add(mesh, upright);
        for (const int steps : {1, 1000}) {
            edit({{1e3, 0, 0}}, steps);
            EXPECT_TRUE(isNear(placed().position, {4, 0, 0}, 1e-8));
            edit({{1, 0, 0}}, steps);
            EXPECT_TRUE(isNear(placed().position, {4, 0, 0}, 1e-8));
            scene.setTransform(box, {});
        }
        scene.remove(wall);
    }
}

TEST_F(Contacts, LetAPartThatRestsOnTheGroundLieOnAnother) {
    Limits limits;
    limits.restsOnGround = true;
    addBox({0, 0, 0.5}, {8, 8, 1});
    scene.setTransform(box, {{0, 0, 5}});
    scene.setLimits(box, limits);
    Constraint level;
    level.axes = XAxis | YAxis;
    edit({{1, 0.5, 0}}, 1, level);
    EXPECT_TRUE(isNear(placed().position, {1, 0.5, 2}));
    edit({Vec::Zero(), {pi / 4, Vec::UnitY()}}, 3);
    EXPECT_TRUE(isNear(placed().position, {1, 0.5, 1 + std::sqrt(2)}));
    edit({{9, 0, 0}}, 3);
    EXPECT_TRUE(isNear(placed().position, {10, 0.5, std::sqrt(2)}));
}

TEST_F(Contacts, MakeNoUndoStepOfAPushThatGetsNowhere) {
    scene.setTransform(box, {{0.1, 0.2, 0.3}, turn(0.4, {1, 2, 3})});
    addBox({5, 0, 0}, {1, 20, 20});
    for (const double distance : {9.0, 1.0, 2.7, 0.3})
        edit({{distance, 0, 0}});
    EXPECT_EQ(undoStack.count(), 1);
}

TEST_F(Contacts, ReportTheNormalOfTheFloorOfASnugHole) {
    scene.add(lathe({{0.5, -2}, {3, -2}, {3, 0}, {1, 0}, {1, -1}, {0.5, -1}}, 36).mesh());
    for (int sides = 12; sides <= 72; sides += 3) {
        scene.setMesh(box, Mesh::cylinder(1, 4, sides));
        scene.setTransform(box, {{0, 0, 3}});
        ASSERT_TRUE(manipulator.begin());
        manipulator.update({{0, 0, -5}});
        EXPECT_TRUE(isNear(placed().position, {0, 0, 1})) << sides;
        EXPECT_TRUE(isNear(manipulator.contacts().value(0).normal, Vec::UnitZ())) << sides;
        manipulator.cancel();
    }
}

TEST_F(Contacts, StopAnIdenticalBoxThatIsExactlyInLineEvenFarAway) {
    for (const Vec& origin : {Vec(0, 0, 0), Vec(1e7, -1e7, 0)}) {
        scene.setTransform(box, {origin});
        addBox(origin + Vec(2, 0, 0));
        addBox(origin + Vec(-7, 0, 0));
        edit({{10, 0, 0}});
        EXPECT_TRUE(isNear(placed().position, origin, 1e-7));
        edit({{-20, 0, 0}});
        EXPECT_TRUE(isNear(placed().position, origin + Vec(-5, 0, 0), 1e-7));
    }
}

TEST_F(Contacts, SlideAlongAWallIntoACornerAndPastAnEnd) {
    const ObjectId wall = addBox({4, 0, 0}, {2, 20, 8}), corner = addBox({0, 8, 0}, {6, 2, 8});
    ASSERT_TRUE(manipulator.begin());
    manipulator.update({{5, 3, 0}});
    EXPECT_TRUE(isNear(placed().position, {2, 3, 0}));
    EXPECT_TRUE(isNear(manipulator.contacts().value(0).normal, -Vec::UnitX()));
    manipulator.update({{5, 30, 1}});
    EXPECT_TRUE(isNear(placed().position, {2, 6, 1}));
    manipulator.update({{9, -30, 1}});
    EXPECT_TRUE(isNear(placed().position, {9, -30, 1}));
    manipulator.cancel();
    EXPECT_EQ(placed(), Transform());
    ASSERT_EQ(reported.size(), 3);
    EXPECT_EQ(reported[0], QList({box, wall}));
    EXPECT_THAT(reported[1], testing::UnorderedElementsAre(box, wall, box, corner));
    EXPECT_TRUE(reported[2].isEmpty());
}

TEST_F(Contacts, LetABoxSlideAndSpinOnAFloorOfTiles) {
    for (int x = -2; x <= 2; ++x)
        addBox({4.0 * x, 0, -2}, {4, 40, 2});
    edit({{7, 3, 0}}, 20);
    edit({Vec::Zero(), {7, Vec::UnitZ()}}, 3);
    EXPECT_TRUE(isNear(placed().matrix(), Transform{{7, 3, 0}, turn(7, Vec::UnitZ())}.matrix()));
    EXPECT_TRUE(reported.isEmpty());
    edit({{-14, 0, -3}}, 50);
    EXPECT_TRUE(isNear(placed().position, {-7, 3, 0}));
    edit({Vec::Zero(), {0.5, Vec::UnitX()}});
    EXPECT_LT(placed().rotation.angularDistance(turn(7, Vec::UnitZ())), 1e-6);
}

TEST_F(Contacts, LetAPinIntoAHoleOfItsOwnRadiusAndTurnInIt) {
    const ObjectId plate = scene.add(washer(16).mesh());
    scene.setMesh(box, boltMesh());
    scene.setTransform(box, {{0, 0, 4}});
    edit({{0, 0, -9}}, 30);
    EXPECT_TRUE(isNear(placed().position, Vec::Zero()));
    edit({Vec::Zero(), {5, Vec::UnitZ()}}, 10);
    EXPECT_TRUE(isNear(placed().matrix(), Transform{Vec::Zero(), turn(5, Vec::UnitZ())}.matrix()));
    EXPECT_FALSE(scene.intersects(box, plate));
    EXPECT_EQ(scene.objectsTouching(box), QList{plate});
    edit({{3, 0, 0}});
    EXPECT_LT(placed().position.norm(), 0.02);
    scene.setTransform(box, {{0, 0, 4}, Quat::Identity(), {1.01, 1.01, 1}});
    edit({{0, 0, -9}}, 1, {ZAxis, Snapping::Off, {}, {}, {}});
    EXPECT_TRUE(isNear(placed().position, {0, 0, 2}));
}

TEST_F(Contacts, LetOverlappingPartsComeApartAndThenStopThem) {
    scene.setMesh(box, squareTube());
    const ObjectId twin = scene.duplicate(box);
    const ObjectId inside = addBox({0, 0, 1.5}, Vec::Constant(0.2));
    EXPECT_TRUE(scene.intersects(box, twin) && scene.intersects(inside, box));
    EXPECT_EQ(scene.distanceBetween(box, inside).value().distance, 0);
    ASSERT_TRUE(manipulator.begin());
    for (int x = 1; x <= 9; ++x)
        manipulator.update({Vec(x, 0, 0)});
    EXPECT_EQ(placed().position, Vec(9, 0, 0));
    manipulator.update({Vec::Zero()});
    EXPECT_TRUE(isNear(placed().position, {4, 0, 0}));
}

TEST_F(Contacts, StopARotationAndAScale) {
    addBox({2.2, 0, 0}, {2, 9, 9});
    for (const int steps : {1, 300}) {
        edit({Vec::Zero(), {200 * pi, Vec::UnitZ()}}, steps);
        EXPECT_NEAR(scene.boundsOf({box}).max().x(), 1.2, 1e-4);
        EXPECT_LT(placed().rotation.angularDistance(Quat::Identity()), pi / 4);
        undoStack.undo();
        edit({Vec::Zero(), Motion().rotation, Vec::Constant(50)}, steps);
        EXPECT_NEAR(placed().scale.x(), 1.2, 1e-6);
        undoStack.undo();
    }
}

TEST_F(Contacts, IgnoreWhatIsHiddenExemptOrEnlisted) {
    const ObjectId group = scene.add(Mesh());
    const ObjectId hidden = addBox({4, 0, 0}), enlisted = addBox({12, 0, 0});
    addBox({8, 0, 0}, Vec::Constant(2), group);
    addBox({16, 0, 0});
    scene.setVisible(hidden, false);
    scene.setCollidable(group, false);
    ASSERT_TRUE(manipulator.begin());
    manipulator.enlist({enlisted});
    manipulator.update({{20, 0, 0}});
    EXPECT_TRUE(isNear(placed().position, {14, 0, 0}));
    scene.setCollidable(box, false);
    manipulator.update({{20, 0, 0}});
    EXPECT_EQ(placed().position, Vec(20, 0, 0));
}

TEST_F(Contacts, HoldForEveryDriverAndCommand) {
    addBox({4, 0, 0}, {2, 6, 6});
    const std::function<void()> drivers[] = {[&] { drag(onScreen(fromPivot(Vec::UnitX(), 70)), onScreen({9, 0, 0})); },
                                             [&] { type("gx50\n"); },
                                             [&] { manipulator.place({box}, {Transform{{9, 0, 0}}}); },
                                             [&] {
                                                 view.setTool(DirectTool);
                                                 view.setDirectPlane(GroundPlane);
                                                 fingers.down(0, onScreen({0, 0, 1}));
                                                 fingers.move({{0, onScreen({6, 0, 1})}});
                                                 fingers.up(0);
                                             }};
    for (const auto& driver : drivers) {
        driver();
        EXPECT_NEAR(placed().position.x(), 2, 1e-9);
        undoStack.undo();
    }
    moveTo(middle);
    type("g");
    moveTo(onScreen({9, 2, 1}));
    type("x");
    EXPECT_TRUE(isNear(placed().position, {2, 0, 0}));
}

TEST_F(Contacts, LetAPartBeDroppedAndLaidFlatOnAnother) {
    addBox({0, 0, 1}, {20, 20, 2});
    scene.setTransform(box, {{0, 0, 9}, Quat::Identity(), {1, 1, 3}});
    manipulator.dropToGround();
    EXPECT_TRUE(isNear(placed().position, {0, 0, 5}));
    manipulator.layFlat(Vec::UnitX());
    EXPECT_TRUE(isNear(placed().position, {0, 0, 3}));
    EXPECT_TRUE(isNear(placed().rotation * Vec::UnitX(), -Vec::UnitZ()));
}

TEST_F(Contacts, LetSeveralPartsBePlacedAtOnce) {
    const ObjectId next = addBox({2, 0, 0});
    manipulator.place({box, next}, {Transform{{3, 0, 0}}, Transform{{5, 0, 0}}});
    EXPECT_EQ(placed().position, Vec(3, 0, 0));
}

TEST_F(Contacts, StopAChainOfJointsButNotAtItsOwnNeighbours) {
    scene.remove(box);
    const Arm arm(scene, 4);
    const ObjectId wall = addBox({2, 0, 2}, {0.01, 20, 20});
    view.setTool(DirectTool);
    lookFrom({0, -14, 2}, {0, 0, 2});
    pressAt(onScreen({0, -0.2, 3.8}));
    moveTo(onScreen({1, -0.2, 3.5}));
    EXPECT_TRUE(reported.isEmpty());
    moveTo(onScreen({3, -0.2, 1.5}));
    EXPECT_NEAR(scene.boundsOf({arm.joints[0]}).max().x(), 1.995, 1e-4);
    EXPECT_EQ(reported.value(0), QList({arm.tip, wall}));
    moveTo(onScreen({-1, -0.2, 3.5}));
    EXPECT_TRUE(manipulator.contacts().isEmpty());
}

TEST_F(Contacts, MakeADragWaitForALargeMeshAndThenGoOn) {
    scene.add(Mesh::sphere(1, 128), {{4, 0, 0}});
    pressAt(onScreen(fromPivot(Vec::UnitX(), 70)));
    moveTo(onScreen({9, 0, 0}));
    EXPECT_LE(placed().position.x(), 2 + 1e-9);
    finishBackgroundWork();
    wait(0.1);
    EXPECT_NEAR(placed().position.x(), 2, 1e-9);
}

TEST_F(Contacts, HaveADistanceThatHostsCanAskFor) {
    const ObjectId group = scene.add(Mesh(), {{0, 0, 1}});
    const ObjectId nearby = addBox({5, 6, -1}, Vec::Constant(2), group);
    addBox({-9, 0, 0}, Vec::Constant(2), group);
    const Gap gap = scene.distanceBetween(box, group).value();
    EXPECT_NEAR(gap.distance, 5, 1e-12);
    EXPECT_TRUE(isNear(gap.to - gap.from, {3, 4, 0}));
    EXPECT_EQ(std::pair(gap.fromObject, gap.toObject), std::pair(box, nearby));
    EXPECT_TRUE(scene.objectsTouching(group).isEmpty());
    ASSERT_TRUE(manipulator.begin());
    manipulator.update({{3, 5, 0}});
    EXPECT_EQ(scene.objectsTouching(group), QList{box});
    EXPECT_FALSE(scene.intersects(group, box));
    EXPECT_FALSE(scene.distanceBetween(box, scene.add(Mesh::points({Vec::Zero()}))));
    EXPECT_TRUE(warnsOnce("unknown object", [&] { scene.intersects(box, 999); }));
}

TEST_F(Contacts, ShowTheGapInTheDirectionOfAMove) {
    const ObjectId ahead = addBox({6, 0.5, 0}), behind = addBox({-9, 0, 0});
    addBox({0, 0, -2}, {40, 40, 2});
    ManipulatorSettings settings;
    settings.gapVisible = true;
    manipulator.setSettings(settings);
    ASSERT_TRUE(manipulator.begin());
    for (const auto& [x, object, distance] : {std::tuple(1.5, ahead, 2.5), {2.5, ahead, 1.5}, {1, behind, 8}}) {
        manipulator.update({{x, 0, 0}});
        EXPECT_EQ(manipulator.gap().value().toObject, object);
        EXPECT_NEAR(manipulator.gap().value().distance, distance, 1e-9);
    }
    manipulator.update({{1, 0, 5}});
    EXPECT_FALSE(manipulator.gap());
}

TEST_F(Contacts, OfAPrintPlateNeedNoCode) {
    Limits limits;
    limits.enclosure = {Vec(-5, -5, 0), Vec(5, 5, 6)};
    limits.restsOnGround = true;
    scene.setTransform(box, {{0, 0, 1}});
    scene.setLimits(box, limits);
    addBox({0, 0, -0.5}, {12, 12, 1});
    edit({{20, 1, 3}});
    EXPECT_TRUE(isNear(placed().position, {4, 1, 1}));
    edit({Vec::Zero(), {pi / 4, Vec::UnitY()}});
    EXPECT_TRUE(isNear(placed().position, {5 - std::sqrt(2), 1, std::sqrt(2)}));
    edit({Vec::Zero(), Motion().rotation, Vec::Constant(9)});
    EXPECT_NEAR(scene.boundsOf({box}).max().z(), 6, 1e-4);
    EXPECT_NEAR(scene.boundsOf({box}).min().z(), 0, 1e-9);
    EXPECT_FALSE(view.handleAt(onScreen(fromPivot(Vec::UnitZ(), 70))));
}

}  // namespace
}  // namespace grip3d::test
