#include "PanelFixture.h"

#include <grip3d/Actions.h>
#include <grip3d/Icons.h>

#include <QApplication>
#include <QMetaProperty>
#include <QToolButton>

namespace panels {
namespace {

class ActionsTest : public testing::Test {
protected:
    ActionsTest() { view.setUndoStack(&stack); }

    QUndoStack stack;
    ManipulatorWidget view;
    Actions actions{view};
    Scene& scene = *view.scene();
};

TEST_F(ActionsTest, ChoicesAndPropertiesFollowEachOther) {
    for (const auto& [group, property] : {std::pair(actions.tools(), "tool"),
                                          {actions.spaces(), "space"},
                                          {actions.pivots(), "pivot"},
                                          {actions.projections(), "projection"},
                                          {actions.navigations(), "navigation"}}) {
        const QMetaObject* meta = view.metaObject();
        EXPECT_EQ(group->actions().size(), meta->property(meta->indexOfProperty(property)).enumerator().keyCount());
        for (QAction* action : group->actions()) {
            view.setProperty(property, action->data());
            EXPECT_EQ(group->checkedAction(), action) << property;
        }
        for (QAction* action : group->actions()) {
            if (!action->isVisible())
                continue;
            action->trigger();
            EXPECT_EQ(view.property(property).toInt(), action->data().toInt()) << property;
        }
    }
}

TEST_F(ActionsTest, CheckingATargetSwitchesSnappingOnButShowingOneDoesNot) {
    view.setSnapTargets(SnapToEdges);
    EXPECT_TRUE(actions.snapTargets()->actions()[1]->isChecked());
    EXPECT_FALSE(view.snapEnabled());
    actions.snapTargets()->actions()[0]->trigger();
    EXPECT_EQ(view.snapTargets(), SnapToVertices | SnapToEdges);
    EXPECT_TRUE(actions.snap()->isChecked());
    actions.snap()->trigger();
    EXPECT_FALSE(view.snapEnabled());
}

TEST_F(ActionsTest, ViewsTurnTheCameraAndShowTheViewsKey) {
    QAction* top = actions.views()->actions()[TopView];
    top->trigger();
    EXPECT_NEAR(view.cameraController()->camera().forward().z(), -1, 1e-9);
    EXPECT_EQ(top->text(), "Top\t7");
}

TEST_F(ActionsTest, ShortcutsAreUniqueAndLeaveTheViewItsKeys) {
    QSet<QKeySequence> taken;
    for (const KeyBinding& row : view.bindings().keys)
        taken.insert(row.key);
    for (const QAction* action : actions.findChildren<QAction*>()) {
        EXPECT_FALSE(taken.contains(action->shortcut())) << action->text().toStdString();
        if (!action->shortcut().isEmpty())
            taken.insert(action->shortcut());
    }
}

TEST_F(ActionsTest, AUnitTypedDuringAnEditIsNoShortcut) {
    view.addActions(actions.tools()->actions());
    view.resize(200, 200);
    view.show();
    grip3d::test::activateAndWait(view);
    const ObjectId part = addPart(scene, "Part");
    scene.setSelection({part});
    QTest::keyClicks(&view, "tgx2cm");
    QTest::keyClick(&view, Qt::Key_Return);
    EXPECT_EQ(view.tool(), RotateTool);
    EXPECT_EQ(scene.transform(part).position.x(), 20);
}

TEST_F(ActionsTest, StructureEditsAreUndoableAndSpareLockedObjects) {
    const Objects parts{addPart(scene, "Free"), addPart(scene, "Fixed")};
    EXPECT_FALSE(actions.remove()->isEnabled());
    scene.setLocked(parts[1], true);
    scene.setSelection(parts);
    EXPECT_FALSE(actions.ungroup()->isEnabled());
    for (QAction* action : {actions.group(), actions.duplicate(), actions.ungroup(), actions.remove()})
        action->trigger();
    EXPECT_EQ(stack.count(), 4);
    EXPECT_EQ(scene.parentObject(parts[1]), 0U);
    stack.setIndex(0);
    EXPECT_EQ(scene.objects(), parts);
    scene.setLocked(parts[0], true);
    settle();
    EXPECT_FALSE(actions.remove()->isEnabled());
    EXPECT_TRUE(actions.duplicate()->isEnabled());
}

TEST_F(ActionsTest, DeletingSparesWhatHoldsALockedObject) {
    const Objects parts{addPart(scene, "Free"), addPart(scene, "Holder")};
    scene.setLocked(addPart(scene, "Fixed", {}, addPart(scene, "Between", {}, parts[1])), true);
    scene.setSelection(parts);
    actions.remove()->trigger();
    EXPECT_EQ(scene.objects().size(), 3);
}

TEST_F(ActionsTest, FollowTheViewToAnotherScene) {
    Scene other;
    view.setScene(&other);
    other.setSelection({addPart(other, "Part")});
    actions.duplicate()->trigger();
    EXPECT_EQ(other.objects().size(), 2);
}

TEST_F(ActionsTest, AChooserShowsTheCurrentChoice) {
    const std::unique_ptr<QToolButton> button(Actions::createChooser(*actions.spaces()));
    EXPECT_EQ(button->text(), "World");
    view.setSpace(LocalSpace);
    EXPECT_EQ(button->text(), "Local");
}

TEST(PanelIconsTest, EachIsDrawnAndFollowsThePalette) {
    const QPalette original = QApplication::palette();
    for (int i = 0; i <= int(Icon::Section); ++i) {
        const QIcon drawn = icon(Icon(i));
        QApplication::setPalette(QPalette(Qt::white));
        const QImage onLight = drawn.pixmap(24).toImage();
        QApplication::setPalette(QPalette(Qt::black));
        EXPECT_NE(drawn.pixmap(24).toImage(), onLight) << i;
    }
    QApplication::setPalette(original);
}

}  // namespace
}  // namespace panels
