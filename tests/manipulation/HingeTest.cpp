#include "support/Checks.h"

#include <grip3d/SceneEditor.h>
#include <grip3d/TransformPanel.h>

#include <QLineEdit>

namespace grip3d::test {
namespace {

class Hinge : public BoxTest {
protected:
    void setRange(double least, double most) {
        Limits limits;
        limits.lockedMove = AllAxes;
        limits.lockedRotation = XAxis | YAxis;
        limits.rotationRange = {Vec(0, 0, least), Vec(0, 0, most)};
        scene.setLimits(box, limits);
    }
    /// Returns how far the hinge went, in degrees.
    double turnBy(double degrees) {
        EXPECT_TRUE(manipulator.begin());
        manipulator.update({Vec::Zero(), {degrees * degree, Vec::UnitZ()}});
        const double allowed = manipulator.motion().rotation.angle() / degree;
        manipulator.commit();
        return allowed;
    }
    testing::AssertionResult standsAt(double degrees) const {
        return isNear(placed().matrix(), Transform{Vec::Zero(), turn(degrees * degree, Vec::UnitZ())}.matrix());
    }
};

TEST_F(Hinge, IsPlacedAnywhereInARangeOfOverHalfATurn) {
    setRange(0, 270);
    for (const double angle : {200, 10, 270, 0}) {
        manipulator.place({box}, {{Vec::Zero(), turn(angle * degree, Vec::UnitZ())}});
        EXPECT_TRUE(standsAt(angle));
    }
    manipulator.place({box, addBox({5, 0, 0})}, {{Vec::Zero(), turn(280 * degree, Vec::UnitZ())}, {}});
    EXPECT_TRUE(standsAt(270));
    manipulator.reset(RotateChannel);
    EXPECT_TRUE(standsAt(0));
}

TEST_F(Hinge, StopsAtTheEndOfARangeOfOverATurn) {
    setRange(-190, 190);
    for (int i = 0; i < 5; ++i)
        type("rz100\n");
    EXPECT_TRUE(standsAt(190));
    EXPECT_EQ(undoStack.count(), 2);
}

TEST_F(Hinge, CountsItsTurnsInAnyRangeThroughUndo) {
    Dice dice(31);
    for (int round = 0; round < 30; ++round) {
        const double least = dice.pick({0.0, -180.0, -360.0, -qInf(), dice.between(-1500, 0)});
        const double most = dice.pick({180.0, 360.0, 720.0, dice.between(0, 1500)});
        scene.setTransform(box, {});
        setRange(least, most);
        double angle = 0;
        for (int i = 0; i < 20; ++i) {
            const double step = dice.pick({180.0, -180.0, 360.0, -360.0, dice.between(-900, 900)});
            const double expected = std::clamp(angle + step, least, most);
            const int steps = undoStack.index();
            ASSERT_NEAR(turnBy(step), expected - angle, 1e-7) << least << " to " << most << " from " << angle;
            if (undoStack.index() > steps && dice.oneIn(4))
                undoStack.undo();
            else
                angle = expected;
            ASSERT_TRUE(standsAt(angle));
        }
    }
}

TEST_F(Hinge, ACopyKnowsItsTurns) {
    setRange(0, 720);
    turnBy(400);
    SceneEditor(&scene, &undoStack).duplicate({box});
    EXPECT_NEAR(turnBy(1000), 320, 1e-9);
}

TEST_F(Hinge, ThePanelShowsAndTakesEveryTurn) {
    setRange(0, 720);
    TransformPanel panel;
    panel.setView(&widget);
    QLineEdit& field = *panel.findChild<QLineEdit*>("rotationZ");
    const auto enter = [&](const QString& text) {
        field.selectAll();
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
        return field.text();
    };
    EXPECT_EQ(enter("400"), "400");
    EXPECT_EQ(enter("40"), "40");
    EXPECT_EQ(panel.message(), "");
    EXPECT_EQ(enter("800"), "720");
    EXPECT_NE(panel.message(), "");
    EXPECT_NEAR(turnBy(-1000), -720, 1e-9);
}

TEST_F(Hinge, APartThatCanAlsoTiltKeepsEveryRange) {
    Limits limits;
    limits.rotationRange = {Vec(-40, -20, -70), Vec(30, 50, 10)};
    scene.setLimits(box, limits);
    Dice dice(32);
    for (int i = 0; i < 300; ++i) {
        const Eigen::AngleAxisd rotation(dice.between(-3, 3), dice.direction());
        if (i % 3 == 0) {
            manipulator.place({box}, {{Vec::Zero(), Quat(rotation)}});
        } else if (manipulator.begin()) {
            manipulator.update({Vec::Zero(), rotation});
            manipulator.commit();
        }
        const Quat now = placed().rotation;
        const Vec twist = (now.vec() / now.w()).array().atan() * 2 / degree;
        ASSERT_LT(limits.rotationRange.exteriorDistance(twist), 1e-7) << i << ": " << twist.transpose();
    }
    EXPECT_GT(undoStack.count(), 100);
}

}  // namespace
}  // namespace grip3d::test
