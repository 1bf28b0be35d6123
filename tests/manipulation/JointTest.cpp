#include "support/Arm.h"
#include "support/HostStage.h"

namespace grip3d::test {
namespace {

constexpr auto hinge = Joint::Kind::Hinge;
constexpr auto slider = Joint::Kind::Slider;

class Joints : public HostTest {
protected:
    QSet<int> handlesInView() const {
        QSet<int> found;
        for (int y = -170; y < 170; y += 8) {
            for (int x = -170; x < 170; x += 8) {
                if (const std::optional<GizmoHandle> handle = view.handleAt(middle + QPointF(x, y)))
                    found.insert(int(*handle));
            }
        }
        return found;
    }
    // Presses on the object at `point`, and returns where the grabbed point is from then on.
    std::function<Vec()> grab(const Vec& point) {
        view.setTool(DirectTool);
        const Hit hit = scene.pick(camera().rayAt(onScreen(point))).value();
        pressAt(onScreen(point));
        return [this, hit, local = scene.worldMatrix(hit.object).inverse() * hit.point] {
            return Vec(scene.worldMatrix(hit.object) * local);
        };
    }
};

TEST_F(Joints, AValueCanBeSetAndReadOverManyTurns) {
    const Transform start{{1, 2, 3}, turn(0.7, {1, 2, 3})};
    scene.setTransform(box, start);
    scene.setJoint(box, Joint{hinge, {0, 2, 0}, -30, 1000});
    for (const double value : {0.1, 370.0, 725.5, -30.0}) {
        scene.setJointValue(box, value);
        EXPECT_EQ(scene.jointValue(box), value);
        EXPECT_LT(placed().rotation.angularDistance(start.rotation * turn(value * degree, Vec::UnitY())), 1e-12);
    }
    scene.setJointValue(box, 5000);
    EXPECT_EQ(scene.jointValue(box), 1000);
    scene.setJointValue(box, 0);
    EXPECT_EQ(placed(), start);
    scene.setTransform(box, {start.position, start.rotation * turn(250 * degree, Vec::UnitY())});
    EXPECT_NEAR(scene.jointValue(box), 250, 1e-9);
}

TEST_F(Joints, KeepTheirValueAndShapeUnderAnyParent) {
    Dice dice(4);
    for (int i = 0; i < 60; ++i) {
        const auto anyScale = [&] { return Vec(dice.pick({1.0, -2.0}), dice.pick({1.0, 3.0}), 1); };
        const ObjectId parent = scene.add(Mesh(), {dice.vector(5), dice.rotation(), anyScale()});
        const ObjectId part = scene.add(Mesh(), {dice.vector(5), dice.rotation(), anyScale()}, parent);
        const Joint joint{dice.pick({hinge, slider}), dice.direction()};
        scene.setJoint(part, joint);
        const AffineMatrix rest = scene.worldMatrix(part);
        scene.setJointValue(part, 40);
        const AffineMatrix moved = scene.worldMatrix(part);
        EXPECT_TRUE(isSameShape(moved, rest));
        EXPECT_NEAR((moved.translation() - rest.translation()).norm(), joint.kind == slider ? 40 : 0, 1e-9);
        scene.setParentObject(part, 0);
        EXPECT_EQ(scene.jointValue(part), 40);
        EXPECT_EQ(scene.jointValue(scene.duplicate(part)), 40);
        EXPECT_EQ(scene.jointValue(scene.add(scene.toModel({part})).first()), 40);
    }
}

TEST_F(Joints, BadOnesWarnAndChangeNothing) {
    EXPECT_TRUE(warnsOnce("setJoint", [&] { scene.setJoint(box, Joint{hinge, Vec::Zero(), 0, 1}); }));
    EXPECT_TRUE(warnsOnce("setJoint", [&] { scene.setJoint(box, Joint{hinge, Vec::UnitX(), 1, 0}); }));
    EXPECT_TRUE(warnsOnce("no joint", [&] { scene.setJointValue(box, 1); }));
    EXPECT_FALSE(scene.joint(box));
    scene.setJoint(box, Joint());
    EXPECT_TRUE(warnsOnce("setJointValue", [&] { scene.setJointValue(box, qQNaN()); }));
    EXPECT_EQ(placed(), Transform());
}

TEST_F(Joints, ShowOneHandleInEveryToolAndSpace) {
    scene.setTransform(box, {{0, 0, 0}, turn(0.5, {1, 1, 0})});
    for (const auto& [kind, handle] :
         {std::pair(hinge, GizmoHandle::RotateZ), std::pair(slider, GizmoHandle::TranslateZ)}) {
        scene.setJoint(box, Joint{kind, {0.2, 0, 1}});
        for (const auto& [tool, space] : {std::pair(TranslateTool, WorldSpace), std::pair(RotateTool, ViewSpace),
                                          std::pair(CombinedTool, LocalSpace), std::pair(BoxTool, ParentSpace)}) {
            view.setTool(tool);
            manipulator.setSettings({.space = space, .snapTargets = {}});
            EXPECT_EQ(handlesInView(), QSet{int(handle)}) << tool;
        }
    }
}

TEST_F(Joints, AHingeOfLimitsThatLiesAskewShowsItsRing) {
    scene.setTransform(box, {{0, 0, 0}, turn(0.5, {1, 1, 0})});
    scene.setLimits(box, {AllAxes, XAxis | YAxis, AllAxes, {}, {}, {}});
    view.setTool(RotateTool);
    EXPECT_EQ(handlesInView(), QSet{int(GizmoHandle::RotateZ)});
}

TEST_F(Joints, TheirHandleShowsAndTakesTheValueItself) {
    scene.setJoint(box, Joint{hinge, {0, 0, -1}, -45, 400});
    scene.setJointValue(box, 13.7);
    const QPointF ring = find(GizmoHandle::RotateZ);
    const auto typeOnRing = [&](const QString& text) {
        pressAt(ring);
        moveTo(ring + QPointF(12, 12));
        type(text);
        release();
    };
    typeOnRing("390\n");
    EXPECT_EQ(scene.jointValue(box), 390);
    EXPECT_EQ(log.status, "Hinge 390°");
    EXPECT_LT(placed().rotation.angularDistance(turn(-30 * degree, Vec::UnitZ())), 1e-12);
    click(pointer() + QPointF(40, 32));
    type("500\n");
    EXPECT_EQ(scene.jointValue(box), 400);
    undoStack.undo();
    EXPECT_EQ(scene.jointValue(box), 13.7);
    hold(Qt::ControlModifier);
    drag(ring, ring + QPointF(25, 25));
    EXPECT_EQ(std::fmod(scene.jointValue(box), 10), 0);
}

TEST_F(Joints, KeysAndCommandsKeepToThem) {
    scene.setJoint(box, Joint{slider, {3, 4, 0}, 0, 2.5});
    type("g2\ngx1\nr30\ns2\n");
    EXPECT_EQ(scene.jointValue(box), 1);
    EXPECT_TRUE(isNear(placed().matrix(), Transform{{0.6, 0.8, 0}}.matrix()));
    manipulator.place({box}, {{{3, 4, 7}, turn(1, Vec::UnitX())}});
    EXPECT_EQ(scene.jointValue(box), 2.5);
    EXPECT_TRUE(isNear(placed().matrix(), Transform{{1.5, 2, 0}}.matrix()));
    manipulator.reset(MoveChannel);
    EXPECT_EQ(placed(), Transform());
}

TEST_F(Joints, ANewRangeKeepsTheZero) {
    scene.setJoint(box, Joint{hinge, Vec::UnitZ(), 0, 400});
    type("r10\nr380\n");
    scene.setJointRange(box, -720, 720);
    EXPECT_EQ(scene.jointValue(box), 380);
    scene.setJointRange(box, 20, 90);
    EXPECT_LT(placed().rotation.angularDistance(turn(90 * degree, Vec::UnitZ())), 1e-12);
    EXPECT_TRUE(warnsOnce("low to high", [&] { scene.setJointRange(box, 2, 1); }));
    EXPECT_EQ(scene.joint(box), (Joint{hinge, Vec::UnitZ(), 20, 90}));
}

TEST_F(Joints, ALinkIsSelectedAsOneUnit) {
    scene.remove(box);
    const Arm arm(scene, 3);
    lookFrom({0, -12, 0});
    click(onScreen({0, 0, 1.5}));
    EXPECT_EQ(scene.selection(), QList{arm.joints[1]});
    drag(onScreen({-3, 0, 3.5}), onScreen({3, 0, 1.5}));
    EXPECT_EQ(scene.selection(), QList{arm.joints[2]});
}

TEST_F(Joints, ADoorFollowsThePointerEvenEdgeOn) {
    scene.remove(box);
    const ObjectId door = scene.add(Mesh());
    scene.add(Mesh::box({3, 0.1, 2}), {{1.5, 0, 0}}, door);
    scene.setJoint(door, Joint{hinge, Vec::UnitZ(), 0, 80});
    for (const double height : {0.5, 1.0, 8.0}) {
        lookFrom({0, -12, height});
        const std::function<Vec()> held = grab({2.5, -0.05, 0.5});
        const Vec start = held();
        for (int angle = 35; angle <= 75; angle += 5) {
            moveTo(onScreen(turn(angle * degree, Vec::UnitZ()) * start));
            EXPECT_LT(distance(onScreen(held()), pointer()), 0.01) << height << ' ' << angle;
        }
        moveTo(onScreen(turn(100 * degree, Vec::UnitZ()) * start));
        EXPECT_EQ(scene.jointValue(door), 80);
        key(Qt::Key_Escape);
        release();
        EXPECT_EQ(scene.transform(door), Transform());
    }
}

TEST_F(Joints, AChainIsOneEditWithExactCancel) {
    scene.remove(box);
    const Arm arm(scene, 4);
    lookFrom({0, -12, 3}, {0, 0, 2});
    const std::function<Vec()> held = grab({0, 0, 3.7});
    const AffineMatrix before = scene.worldMatrix(arm.tip);
    // A straight arm has to bend, although no one joint brings the point nearer.
    moveTo(pointer() + QPointF(0, 40));
    EXPECT_LT(distance(onScreen(held()), pointer()), 0.01);
    EXPECT_TRUE(isNear(manipulator.worldDelta(arm.tip) * before, scene.worldMatrix(arm.tip)));
    EXPECT_EQ(scene.pick(camera().rayAt(onScreen(scene.worldMatrix(arm.tip).translation()))).value().object, arm.tip);
    const QList<double> shown = arm.values();
    release();
    EXPECT_EQ(arm.values(), shown);
    EXPECT_EQ(log.outline(), "()");
    EXPECT_EQ(log.edit.changes.size(), 4);
    grab(held());
    moveTo(pointer() + QPointF(60, 0));
    scene.setJointValue(arm.joints[2], shown[2] + 1);
    EXPECT_EQ(log.outline(), "()(x");
    EXPECT_EQ(arm.values()[1], shown[1]);
    undoStack.undo();
    EXPECT_EQ(arm.values(), QList<double>(4, 0));
}

TEST_F(Joints, AChainOutOfReachStretchesTowardsThePointerWithoutFlips) {
    scene.remove(box);
    const Arm arm(scene, 6, Vec::Zero(), 400);
    scene.setJointValue(arm.joints[3], 50);
    controller.setProjection(OrthographicProjection);
    lookFrom({0, -25, 1}, {0, 0, 1});
    const std::function<Vec()> held = grab(scene.worldMatrix(arm.tip).translation());
    const QPointF start = pointer() - middle;
    const double reach = 4.5 / camera().pixelSizeAt(1);
    double largestTurn = 0;
    for (int step = 4; step < 500; ++step) {
        const QList<double> before = arm.values();
        moveTo(middle +
               QTransform().rotate(std::max(step - 100, 0) * 0.3).map(start) * (1 + std::min(step, 100) / 100.0));
        for (qsizetype i = 0; i < before.size() && step > 110; ++i)
            largestTurn = std::max(largestTurn, std::abs(arm.values()[i] - before[i]));
        if (step > 110) {
            EXPECT_NEAR(distance(onScreen(held()), pointer()), distance(middle, pointer()) - reach, 0.6) << step;
        }
    }
    EXPECT_LT(largestTurn, 3);
    const QList<double> resting = arm.values();
    moveTo(pointer());
    EXPECT_EQ(arm.values(), resting);
}

TEST_F(Joints, AChainTakesFingersTypedValuesAndCorrections) {
    scene.remove(box);
    const Arm arm(scene, 5);
    scene.setJointValue(arm.joints[1], 30);
    scene.setJointValue(arm.joints[3], 60);
    lookFrom({0, -14, 3}, {0, 0, 2});
    const std::function<Vec()> held = grab(scene.worldMatrix(arm.tip).translation());
    const Vec start = held();
    moveTo(pointer() + QPointF(-10, 0));
    type("-0.5\t0.25\n");
    release();
    EXPECT_TRUE(isNear(held(), start + Vec(-0.5, 0.25, 0), 1e-8));
    click(pointer() + QPointF(40, 32));
    type("-0.3\n");
    EXPECT_TRUE(isNear(held(), start + Vec(-0.3, 0.25, 0), 1e-8));
    EXPECT_EQ(undoStack.count(), 1);
    const QPointF before = onScreen(held());
    fingers.down(0, before);
    fingers.move({{0, before + QPointF(-40, 20)}});
    fingers.up(0);
    EXPECT_LT(distance(onScreen(held()), before + QPointF(-40, 20)), 1);
    EXPECT_EQ(undoStack.count(), 2);
}

TEST_F(Joints, AHostEnlistsTheObjectsThatItMoves) {
    const ObjectId follower = addBox({0.1, 5, 0});
    QObject::connect(&manipulator, &Manipulator::started, [&] { manipulator.enlist({follower}); });
    QObject::connect(&manipulator, &Manipulator::translating,
                     [&](const Vec& offset) { scene.setTransform(follower, {Vec(0.3, 5, 0) - offset}); });
    type("gx2");
    key(Qt::Key_Escape);
    EXPECT_EQ(scene.transform(follower).position, Vec(0.1, 5, 0));
    type("gx2\n");
    EXPECT_EQ(log.edit.changes.size(), 2);
    undoStack.undo();
    EXPECT_EQ(scene.transform(follower).position, Vec(0.1, 5, 0));
    EXPECT_EQ(placed(), Transform());
}

}  // namespace
}  // namespace grip3d::test
