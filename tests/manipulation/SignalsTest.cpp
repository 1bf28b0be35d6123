#include "support/Checks.h"

namespace grip3d::test {
namespace {

class EditContract : public BoxTest {
protected:
    void startMoving() {
        pressAt(onScreen(fromPivot(Vec::UnitX(), 70)));
        moveTo(pointer() + QPointF(40, 10));
    }
    void goOn() {
        moveTo(pointer() + QPointF(40, 10));
        release();
    }
    template <typename Slot>
    void whenTranslating(Slot slot) {
        QObject::connect(&widget, &ManipulatorWidget::translating, &widget, slot, Qt::SingleShotConnection);
    }
};

TEST_F(EditContract, AtFinishedAllIsCommitted) {
    bool checked = false;
    QObject::connect(&widget, &ManipulatorWidget::finished, [&](const Edit& edit) {
        EXPECT_FALSE(manipulator.isActive());
        EXPECT_EQ(undoStack.undoText(), "Move");
        EXPECT_EQ(edit.changes.first().after, scene.committedTransform(box));
        checked = true;
    });
    startMoving();
    EXPECT_EQ(scene.committedTransform(box), Transform());
    EXPECT_TRUE(isNear(manipulator.worldDelta(box).translation(), log.motion.translation));
    goOn();
    EXPECT_TRUE(checked);
    EXPECT_EQ(log.outline(), "(t)");
    EXPECT_EQ(placed().position, log.motion.translation);
}

TEST_F(EditContract, EveryWayToCancelRestoresEveryBit) {
    const Transform start{{0.1, 0.2, 0.3}, turn(1, {1, 2, 3}), {1.1, -0.7, 1.3}};
    scene.setTransform(box, start);
    const std::vector<std::function<void()>> ways{[&] { key(Qt::Key_Escape); }, [&] { click(pointer(), rightButton); },
                                                  [&] { loseFocus(); }, [&] { manipulator.cancel(); },
                                                  [&] { loseButtons(); }};
    for (const auto& way : ways) {
        log.order.clear();
        startMoving();
        way();
        goOn();
        EXPECT_EQ(placed(), start);
        EXPECT_EQ(log.outline(), "(tx");
        EXPECT_EQ(log.motion.translation, Vec::Zero());
        EXPECT_EQ(log.status, "");
        EXPECT_EQ(scene.selection(), QList{box});
    }
    EXPECT_EQ(undoStack.count(), 0);
}

TEST_F(EditContract, AnEditThatEndsWhereItBeganIsCanceled) {
    startMoving();
    moveTo(onScreen(fromPivot(Vec::UnitX(), 70)));
    release();
    EXPECT_EQ(log.outline(), "(tx");
}

TEST_F(EditContract, ALaterReceiverHearsOfASlotsCancelLast) {
    whenTranslating([&] { manipulator.cancel(); });
    SignalLog later;
    const auto lifetime = std::make_unique<QObject>();
    later.listenTo(widget, lifetime.get());
    startMoving();
    EXPECT_EQ(later.order, "(ttx");
    EXPECT_EQ(later.motion.translation, Vec::Zero());
}

TEST_F(EditContract, ASlotMayRemoveTheObject) {
    whenTranslating([&] { scene.remove(box); });
    startMoving();
    goOn();
    EXPECT_EQ(log.outline(), "(tx");
}

TEST_F(EditContract, WritingThePreviewBackDoesNothingAndOtherWritesCancel) {
    whenTranslating([&] {
        scene.setTransform(box, placed());
        scene.setColor(box, Qt::red);
    });
    startMoving();
    EXPECT_TRUE(manipulator.isActive());
    scene.setTransform(box, {{5, 5, 5}});
    goOn();
    EXPECT_EQ(log.outline(), "(tx");
    EXPECT_EQ(placed().position, Vec(5, 5, 5));
}

TEST_F(EditContract, WritingToAnAncestorCancels) {
    const ObjectId group = scene.add(Mesh());
    scene.setParentObject(box, group);
    startMoving();
    scene.setTransform(group, {{0, 0, 1}});
    EXPECT_EQ(log.outline(), "(tx");
}

TEST_F(EditContract, QueuedConnectionsWork) {
    Vec offset = Vec::Zero();
    Edit edit;
    QObject::connect(
        &widget, &ManipulatorWidget::translating, &widget, [&](const Vec& value) { offset = value; },
        Qt::QueuedConnection);
    QObject::connect(
        &widget, &ManipulatorWidget::finished, &widget, [&](const Edit& value) { edit = value; }, Qt::QueuedConnection);
    startMoving();
    goOn();
    QCoreApplication::processEvents();
    EXPECT_EQ(offset, placed().position);
    EXPECT_EQ(edit.changes.value(0).after, placed());
}

TEST_F(EditContract, UndoAndRedoAreBitExactAndEmitNoEditSignals) {
    Dice dice(6);
    QList<Transform> history{placed()};
    for (int i = 0; i < 20; ++i) {
        ASSERT_TRUE(manipulator.begin());
        manipulator.update({dice.vector(3), {dice.between(-9, 9), dice.direction()}, dice.vector(0.5) + Vec::Ones()});
        manipulator.commit();
        history.append(placed());
    }
    log.order.clear();
    for (const int index : {0, 20, 7, 13}) {
        undoStack.setIndex(index);
        EXPECT_EQ(placed(), history[index]);
    }
    EXPECT_EQ(log.order, "");
}

TEST_F(EditContract, UndoIsSafeInADragAndWithoutTheObject) {
    type("gx2\n");
    startMoving();
    undoStack.undo();
    goOn();
    EXPECT_EQ(placed(), Transform());
    scene.remove(box);
    undoStack.redo();
    EXPECT_TRUE(scene.objects().isEmpty());
}

TEST_F(EditContract, ASlotCannotEditInTheMiddleOfARedo) {
    type("gx2\n");
    undoStack.undo();
    QObject::connect(&scene, &Scene::objectsChanged, &widget, [&] { widget.dropToGround(); });
    undoStack.redo();
    EXPECT_EQ(placed().position, Vec(2, 0, 0));
    EXPECT_EQ(undoStack.undoText(), "Move");
}

TEST_F(EditContract, PlaceStoresExactValuesAsOneStep) {
    const Transform goal{{0.1, 0.2, 0.3}, turn(1, {1, 2, 3}), {2, 3, 4}};
    manipulator.place({box}, {goal});
    EXPECT_EQ(placed(), goal);
    EXPECT_EQ(log.order, "(srt)");
    const ObjectId child = addBox({1, 0, 0}, Vec::Ones(), box);
    manipulator.place({box, child}, {Transform(), goal});
    EXPECT_EQ(placed(), Transform());
    EXPECT_EQ(scene.transform(child), goal);
    EXPECT_EQ(undoStack.count(), 2);
}

}  // namespace
}  // namespace grip3d::test
