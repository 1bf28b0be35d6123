// What all value handles do, shown on a length.
#include "ValueHandleFixture.h"

#include <grip3d/AngleHandle.h>
#include <grip3d/FrameHandle.h>
#include <grip3d/PlaneHandle.h>
#include <grip3d/PointHandle.h>
#include <grip3d/TypedValue.h>

#include <QDoubleSpinBox>
#include <QSignalSpy>

namespace grip3d::test {
namespace {

TEST_F(ValueHandles, ADragIsOneUndoStepInEveryTool) {
    for (const Tool tool : {TranslateTool, RotateTool, CombinedTool, BoxTool, DirectTool, SelectTool}) {
        view.setTool(tool);
        scene.setSelection({box});
        order.clear();
        pullTo(3.5);
        EXPECT_NEAR(radius->value(), 3.5, 1e-9);
        EXPECT_EQ(log.status, "Radius 3.5 mm");
        release();
        EXPECT_EQ(order, "(v)");
        EXPECT_EQ(undoStack.undoText(), "Change Radius");
        undoStack.undo();
        EXPECT_EQ(radius->value(), 2);
        EXPECT_FALSE(undoStack.canUndo());
        EXPECT_EQ(placed(), Transform());
    }
    EXPECT_EQ(log.outline(), "()()()()()()");
    undoStack.redo();
    EXPECT_NEAR(radius->value(), 3.5, 1e-9);
}

TEST_F(ValueHandles, CancelIsExact) {
    radius->setValue(2.1234567890123);
    order.clear();
    pullTo(4);
    key(Qt::Key_Escape);
    EXPECT_EQ(radius->value(), 2.1234567890123);
    EXPECT_EQ(order, "(vx");
    EXPECT_EQ(undoStack.count(), 0);
}

TEST_F(ValueHandles, TypedValuesAndStepsAreTheValueItself) {
    radius->setValue(2.3);
    pullTo(3);
    type("1/3in\n");
    release();
    EXPECT_EQ(radius->value(), ValueFormat().parse("1/3in"));
    radius->setValue(2.3);
    hold(Qt::ControlModifier);
    pullTo(4.2);
    EXPECT_EQ(radius->value(), 4);
}

TEST_F(ValueHandles, ShiftSlowsTheDrag) {
    pullTo(3);
    hold(Qt::ShiftModifier);
    moveTo(at(4));
    EXPECT_NEAR(radius->value(), 3.1, 1e-9);
}

TEST_F(ValueHandles, StopsExactlyAtItsRange) {
    radius->setRange(0.1, 2.7);
    pullTo(4);
    EXPECT_EQ(radius->value(), 2.7);
    moveTo(at(-3));
    EXPECT_EQ(radius->value(), 0.1);
    release();
    radius->setValue(9);
    EXPECT_EQ(radius->value(), 2.7);
    radius->setRange(0, 1);
    EXPECT_EQ(radius->value(), 1);
}

TEST_F(ValueHandles, ExtrudesUpToAFaceAndNotToItsOwnBody) {
    addBox({-3, 2, 1.5}, {1, 1, 3});
    LengthHandle depth({0, 0, 0}, {0, 0, 1});
    depth.setValue(1);
    view.addHandle(&depth);
    QObject::connect(&depth, &LengthHandle::valueChanged,
                     [&](double value) { scene.setMesh(box, Mesh::box({2, 2, 2 * value})); });
    ManipulatorSettings settings;
    settings.snapEnabled = true;
    settings.snapTargets = SnapToFaces;
    settings.translationStep = 0.01;
    manipulator.setSettings(settings);
    pressAt(onScreen({0, 0, 1}));
    for (const double height : {1.2, 1.3, 1.1}) {
        moveTo(onScreen({0, 0, height}));
        EXPECT_NEAR(depth.value(), height, 1e-9);
    }
    moveTo(onScreen({-3, 1.5, 2.2}));
    EXPECT_FALSE(manipulator.snap());
    moveTo(onScreen({-3, 2, 3}));
    EXPECT_NEAR(depth.value(), 3, 1e-12);
    EXPECT_EQ(manipulator.snap().value().kind, Snap::Kind::Face);
}

TEST_F(ValueHandles, FingersAndAPenDragIt) {
    const QPointF shift = at(4) - at(2);
    fingers.down(0, at(2));
    wait(0.2);
    fingers.move({{0, at(2) + shift}});
    fingers.up(0);
    EXPECT_NEAR(radius->value(), 4, 0.05);
    pen(at(radius->value()), leftButton);
    pen(at(1), leftButton);
    pen(at(1));
    EXPECT_NEAR(radius->value(), 1, 1e-9);
    EXPECT_EQ(undoStack.count(), 2);
}

TEST_F(ValueHandles, BindsBothWays) {
    QDoubleSpinBox spin;
    spin.setValue(3);
    spin.setDecimals(1);
    spin.setMaximum(4.5);
    ASSERT_TRUE(radius->bind(&spin, "value"));
    EXPECT_EQ(radius->value(), 3);
    spin.setValue(1);
    EXPECT_EQ(radius->value(), 1);
    pullTo(2.33);
    EXPECT_EQ(spin.value(), 2.3);
    EXPECT_EQ(radius->value(), 2.3);
    moveTo(at(5.5));
    EXPECT_EQ(log.status, "Radius 4.5 mm");
    release();
    delete radius;
    undoStack.undo();
    EXPECT_EQ(spin.value(), 1);
}

TEST_F(ValueHandles, BindsIntegersAndRefusesWhatDoesNotFit) {
    QSpinBox whole;
    whole.setValue(2);
    ASSERT_TRUE(radius->bind(&whole, "value"));
    for (const char* property : {"suffix", "nothing", "minimum", "text"})
        EXPECT_TRUE(warnsOnce(property, [&] { EXPECT_FALSE(radius->bind(&whole, property)); }));
    EXPECT_TRUE(warnsOnce("bind", [&] { EXPECT_FALSE(radius->bind(nullptr, nullptr)); }));
    pullTo(3.7);
    EXPECT_EQ(whole.value(), 4);
    key(Qt::Key_Escape);
    EXPECT_EQ(whole.value(), 2);
}

TEST_F(ValueHandles, UndoGoesToThePropertyThatWasEdited) {
    QDoubleSpinBox first, second;
    first.setValue(2);
    second.setValue(7);
    radius->bind(&first, "value");
    pullTo(3);
    release();
    radius->bind(&second, "value");
    undoStack.undo();
    EXPECT_EQ(first.value(), 2);
    EXPECT_EQ(second.value(), 7);
    EXPECT_EQ(radius->value(), 7);
}

TEST_F(ValueHandles, AnySlotMayDeleteHideRebindOrRemoveIt) {
    delete radius;
    enum class Slot { Started, Changed, Property };
    for (const Slot slot : {Slot::Started, Slot::Changed, Slot::Property}) {
        for (int action = 0; action < 4; ++action) {
            QDoubleSpinBox spin, other;
            spin.setValue(2);
            other.setValue(9);
            radius = new LengthHandle({0, 0, 0}, {1, 0, 0});
            radius->bind(&spin, "value");
            view.addHandle(radius);
            const auto meddle = [&, done = false]() mutable {
                if (std::exchange(done, true))
                    return;
                const std::array<std::function<void()>, 4> actions{
                    [&] { delete radius; }, [&] { radius->setVisible(false); }, [&] { radius->bind(&other, "value"); },
                    [&] { view.removeHandle(radius); }};
                actions[action]();
            };
            if (slot == Slot::Started)
                QObject::connect(radius, &ValueHandle::started, meddle);
            else if (slot == Slot::Changed)
                QObject::connect(radius, &LengthHandle::valueChanged, meddle);
            else
                QObject::connect(&spin, &QDoubleSpinBox::valueChanged, meddle);
            pullTo(3);
            moveTo(at(4));
            release();
            EXPECT_EQ(spin.value(), 2) << int(slot) << action;
            EXPECT_EQ(other.value(), 9) << int(slot) << action;
            EXPECT_TRUE(log.order.ends_with("(x"));
            delete radius;
        }
    }
    EXPECT_EQ(undoStack.count(), 0);
}

TEST_F(ValueHandles, BadValuesWarnAndChangeNothing) {
    AngleHandle angle({0, 0, 0}, {0, 0, 1}, {2, 0, 0});
    PointHandle point({1, 2, 3});
    PlaneHandle plane;
    FrameHandle frame;
    const QSignalSpy changed(radius, &ValueHandle::changed);
    EXPECT_TRUE(warnsOnce("setValue", [&] { radius->setValue(qQNaN()); }));
    EXPECT_TRUE(warnsOnce("setRange", [&] { radius->setRange(3, 1); }));
    EXPECT_TRUE(warnsOnce("setRange", [&] { radius->setRange(qQNaN(), 1); }));
    EXPECT_TRUE(warnsOnce("setLine", [&] { radius->setLine({1, 1, 1}, Vec::Zero()); }));
    EXPECT_TRUE(warnsOnce("setCircle", [&] { angle.setCircle({1, 1, 1}, {0, 0, 1}, {0, 0, 2}); }));
    EXPECT_TRUE(warnsOnce("setValue", [&] { point.setValue({qInf(), 0, 0}); }));
    EXPECT_TRUE(warnsOnce("setRange", [&] { point.setRange({Vec::Ones(), Vec::Zero()}); }));
    EXPECT_TRUE(warnsOnce("PointHandle", [&] { point.keepOnLine({0, 0, 0}, Vec::Zero()); }));
    EXPECT_TRUE(warnsOnce("setValue", [&] { plane.setValue({{1, 1, 1}, Vec::Zero()}); }));
    EXPECT_TRUE(warnsOnce("setValue", [&] { frame.setValue({{0, qQNaN(), 0}}); }));
    radius->setValue(2);
    radius->setLabel("Radius");
    radius->setLine({0, 0, 0}, {1, 0, 0});
    EXPECT_EQ(changed.count(), 0);
    EXPECT_EQ(radius->value(), 2);
    EXPECT_EQ(angle.center(), Vec::Zero());
    EXPECT_EQ(point.value(), Vec(1, 2, 3));
    EXPECT_EQ(plane.value(), Plane());
    EXPECT_EQ(frame.value(), Transform());
}

TEST_F(ValueHandles, FollowsAnObjectAndWorksInItsCoordinates) {
    scene.setTransform(box, {{0, 0, 1}, turn(90 * degree, Vec::UnitZ()), {0.5, 1, 1}});
    radius->setFollowedObject(box);
    EXPECT_EQ(view.valueHandleAt(at(2)), nullptr);
    drag(onScreen({0, 1, 1}), onScreen({0, 3, 1}));
    EXPECT_NEAR(radius->value(), 6, 1e-9);
    EXPECT_EQ(view.valueHandleAt(onScreen({0, 3, 1})), radius);
    scene.setVisible(box, false);
    EXPECT_EQ(view.valueHandleAt(onScreen({0, 3, 1})), nullptr);
}

TEST_F(ValueHandles, EnlistedObjectsAreCanceledAndUndoneToo) {
    const Transform start{{0.1, 0.2, 0.3}};
    scene.setTransform(box, start);
    QObject::connect(radius, &LengthHandle::valueChanged, [&](double value) {
        manipulator.enlist({box});
        scene.setTransform(box, {{0, value, 0}});
    });
    pullTo(3);
    key(Qt::Key_Escape);
    release();
    EXPECT_EQ(placed(), start);
    pullTo(3);
    release();
    ASSERT_EQ(log.edit.changes.size(), 1);
    const Transform end = placed();
    undoStack.undo();
    EXPECT_EQ(placed(), start);
    undoStack.redo();
    EXPECT_EQ(placed(), end);
}

TEST_F(ValueHandles, ALabelIsPlainTextInTheUndoMenu) {
    radius->setLabel("Cut & fill\ndepth");
    pullTo(3);
    release();
    EXPECT_EQ(undoStack.text(0), "Change Cut & fill depth");
    EXPECT_EQ(undoStack.undoText(), "Change Cut && fill depth");
}

}  // namespace
}  // namespace grip3d::test
