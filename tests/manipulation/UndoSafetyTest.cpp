// What slots may do to the undo stack.
#include "support/Checks.h"

#include <grip3d/SceneEditor.h>

namespace grip3d::test {
namespace {

class UndoSafety : public BoxTest {
protected:
    static Model raisedBox() {
        Model model;
        model.add({"", Mesh::box(Vec::Ones()), {{0, 0, 9}}, {}});
        return model;
    }

    SceneEditor editor{&scene, &undoStack};
    QObject receiver;
};

TEST_F(UndoSafety, NoEditBeginsInsideTheRedoOfAStructureEdit) {
    QObject::connect(&scene, &Scene::objectsAdded, &receiver, [&] { widget.dropToGround(); });
    const ObjectId added = editor.add(raisedBox()).first();
    ASSERT_EQ(undoStack.count(), 2);
    undoStack.undo();
    undoStack.undo();
    undoStack.redo();
    EXPECT_EQ(undoStack.count(), 2);
    EXPECT_EQ(scene.transform(added).position.z(), 9);
}

TEST_F(UndoSafety, NoStructureEditBeginsInsideAnUndo) {
    type("gx1\n");
    QObject::connect(&scene, &Scene::objectsChanged, &receiver, [&] {
        EXPECT_TRUE(editor.duplicate({box}).isEmpty());
        editor.rename(box, "other");
    });
    undoStack.undo();
    EXPECT_EQ(undoStack.redoText(), "Move");
    EXPECT_EQ(scene.objects(), QList{box});
}

TEST_F(UndoSafety, NorDoesAnEditOfAnotherSceneOnTheSameStack) {
    Stage other;
    other.widget.setUndoStack(&undoStack);
    other.scene.setSelection({other.addBox({0, 0, 9})});
    type("gx1\n");
    QObject::connect(&scene, &Scene::objectsChanged, &receiver, [&] { other.widget.dropToGround(); });
    undoStack.undo();
    EXPECT_EQ(undoStack.count(), 1);
}

TEST_F(UndoSafety, UndoingAStructureEditCancelsADrag) {
    editor.rename(box, "other");
    type("gx1");
    undoStack.undo();
    EXPECT_EQ(log.outline(), "(tx");
}

TEST_F(UndoSafety, ASlotMayUndoWhenAStructureEditCancelsADrag) {
    type("gx1\ngy1");
    QObject::connect(&widget, &ManipulatorWidget::canceled, &receiver, [&] { undoStack.undo(); });
    editor.group({box});
    undoStack.setIndex(0);
    EXPECT_EQ(placed(), Transform());
}

TEST_F(UndoSafety, ASlotMayUndoBetweenTheEditsOfOnePlacement) {
    const ObjectId child = addBox({3, 0, 0}, Vec::Ones(), box);
    type("gx1\n");
    int calls = 0;
    QObject::connect(&widget, &ManipulatorWidget::finished, &receiver, [&] {
        if (calls++ == 0)
            undoStack.undo();
    });
    manipulator.place({box, child}, {{{7, 0, 0}}, {{8, 0, 0}}});
    undoStack.setIndex(0);
    EXPECT_EQ(placed(), Transform());
    EXPECT_EQ(scene.transform(child).position, Vec(3, 0, 0));
}

}  // namespace
}  // namespace grip3d::test
