#include "PanelFixture.h"

#include <random>

namespace panels {
namespace {

struct SceneState {
    explicit SceneState(const Scene& scene) : selection(scene.selection()) {
        for (const ObjectId object : scene.objects())
            objects.emplace_back(object, scene.parentObject(object), scene.transform(object), scene.name(object),
                                 scene.color(object), scene.isVisible(object), scene.isLocked(object));
    }
    bool operator==(const SceneState&) const = default;

    std::vector<std::tuple<ObjectId, ObjectId, Transform, QString, QColor, bool, bool>> objects;
    Objects selection;
};

class SceneEditorTest : public testing::Test {
protected:
    Scene scene;
    QUndoStack stack;
    SceneEditor editor{&scene, &stack};
    const ObjectId base = addPart(scene, "Base", awkwardPlacement(1));
    const ObjectId bolt = addPart(scene, "Bolt", awkwardPlacement(2), base);
    const ObjectId nut = addPart(scene, "Nut", awkwardPlacement(3));
    const ObjectId pin = addPart(scene, "Pin", awkwardPlacement(4));
};

TEST_F(SceneEditorTest, AnyRunOfEditsUndoesAndRedoesBitForBit) {
    std::mt19937 random(7);
    std::vector<std::pair<SceneState, SceneState>> steps;
    for (int i = 0; i < 300; ++i) {
        const Objects all = scene.objects();
        const auto any = [&] { return all.value(qsizetype(random() % (all.size() + 1))); };
        Objects chosen{any(), any(), any()};
        chosen.removeAll(0);
        scene.setSelection(chosen);
        const SceneState before(scene);
        Model model;
        model.add({"New", Mesh::box({1, 2, 3}), awkwardPlacement(i % 5), Qt::red});
        const std::function<void()> edits[] = {[&] { editor.add(model, any()); },
                                               [&] { editor.remove(chosen.mid(0, all.size() / 10)); },
                                               [&] { editor.duplicate(all.size() < 40 ? chosen : Objects()); },
                                               [&] { editor.group(chosen); },
                                               [&] { editor.ungroup(chosen); },
                                               [&] { editor.reparent(chosen, any()); },
                                               [&] { editor.reparent(chosen, 0, any()); },
                                               [&] { editor.rename(any(), QString::number(i)); },
                                               [&] { editor.setColor(chosen, Qt::blue); },
                                               [&] { editor.setVisible(chosen, i % 2 == 0); },
                                               [&] { editor.setLocked(chosen, i % 2 == 0); }};
        edits[random() % std::size(edits)]();
        if (stack.count() > int(steps.size()))
            steps.emplace_back(before, SceneState(scene));
        else
            ASSERT_TRUE(SceneState(scene) == before) << i;
    }
    ASSERT_EQ(stack.count(), int(steps.size()));
    ASSERT_GT(stack.count(), 150);
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        stack.undo();
        ASSERT_TRUE(SceneState(scene) == step->first) << stack.redoText().toStdString();
    }
    for (const auto& step : steps) {
        stack.redo();
        ASSERT_TRUE(SceneState(scene) == step.second) << stack.undoText().toStdString();
    }
}

TEST_F(SceneEditorTest, CopiesFollowTheirOriginalsAndAreNumbered) {
    scene.setData(bolt, 42);
    scene.setLocked(base, true);
    const Objects copies = editor.duplicate({pin, bolt, base});
    ASSERT_EQ(copies.size(), 2);
    EXPECT_EQ(scene.childObjects(0), (Objects{base, copies[0], nut, pin, copies[1]}));
    EXPECT_EQ(scene.selection(), copies);
    EXPECT_EQ(scene.name(copies[0]), "Base (2)");
    EXPECT_FALSE(scene.isLocked(copies[0]));
    const ObjectId boltCopy = scene.childObjects(copies[0]).value(0);
    EXPECT_EQ(scene.data(boltCopy).toInt(), 42);
    EXPECT_TRUE(scene.mesh(boltCopy) == scene.mesh(bolt));
    EXPECT_TRUE(scene.transform(boltCopy) == scene.transform(bolt));
    EXPECT_EQ(scene.name(editor.duplicate({base}).value(0)), "Base (3)");
    scene.setName(nut, "DIN 934");
    EXPECT_EQ(scene.name(editor.duplicate({nut}).value(0)), "DIN 934 (2)");
}

TEST_F(SceneEditorTest, GroupingAndUngroupingMoveNothing) {
    const AffineMatrix before = scene.worldMatrix(pin);
    const ObjectId group = editor.group({pin, bolt});
    EXPECT_EQ(scene.childObjects(0), (Objects{group, base, nut}));
    EXPECT_TRUE(scene.isSealed(group));
    EXPECT_EQ(scene.childObjects(group), (Objects{bolt, pin}));
    EXPECT_TRUE(scene.worldMatrix(pin).isApprox(before));
    EXPECT_EQ(editor.ungroup({group}), (Objects{bolt, pin}));
    EXPECT_FALSE(scene.contains(group));
    editor.reparent({bolt, pin}, base);
    editor.setVisible({base}, false);
    editor.ungroup({base});
    EXPECT_EQ(scene.childObjects(0), (Objects{bolt, pin, base, nut}));
    EXPECT_TRUE(scene.worldMatrix(pin).isApprox(before));
    EXPECT_FALSE(scene.isVisible(pin));
    stack.undo();
    EXPECT_TRUE(scene.isVisible(pin));
}

TEST_F(SceneEditorTest, WhatLeavesALockedOrHiddenParentStaysSo) {
    scene.setLocked(base, true);
    scene.setVisible(base, false);
    for (const auto& edit :
         std::array<std::function<void()>, 2>{[&] { editor.ungroup({base}); }, [&] { editor.group({bolt, pin}); }}) {
        edit();
        EXPECT_TRUE(scene.isLocked(bolt) && !scene.isVisible(bolt));
        EXPECT_TRUE(!scene.isLocked(pin) && scene.isVisible(pin));
        stack.undo();
        EXPECT_TRUE(!scene.isLocked(bolt) && scene.isVisible(bolt));
    }
}

TEST_F(SceneEditorTest, ANameStaysOutOfMenus) {
    Model model;
    model.add({"R&D <b>", Mesh::box({1, 1, 1}), {}, {}});
    editor.add(model);
    EXPECT_EQ(stack.text(0), "Add R&D <b>");
    EXPECT_EQ(stack.undoText(), "Add");
}

TEST_F(SceneEditorTest, WhatChangesNothingPushesNothing) {
    EXPECT_FALSE(editor.reparent({base}, bolt));
    EXPECT_TRUE(editor.reparent({nut}, 0, pin));
    EXPECT_TRUE(editor.reparent({nut, pin}, 0, nut));
    editor.rename(nut, "Nut");
    editor.remove({12345});
    editor.ungroup({nut});
    editor.add(Model());
    EXPECT_EQ(editor.group({}), 0U);
    EXPECT_EQ(stack.count(), 0);
}

TEST_F(SceneEditorTest, SlotsRunOnceTheCommandIsOnTheStack) {
    QList<int> counts;
    QObject::connect(&scene, &Scene::objectsAdded, [&] { counts.append(stack.count()); });
    editor.duplicate({base, nut});
    EXPECT_EQ(counts, QList<int>{1});
}

TEST_F(SceneEditorTest, UndoPassesOverWhatTheHostRemoved) {
    editor.remove({bolt, nut});
    scene.remove(base);
    stack.undo();
    EXPECT_EQ(scene.objects(), (Objects{nut, pin}));
    editor.group({nut, pin});
    scene.remove(pin);
    stack.undo();
    EXPECT_EQ(scene.objects(), Objects{nut});
}

TEST_F(SceneEditorTest, OutlivesItsScene) {
    auto other = std::make_unique<Scene>();
    SceneEditor orphan(other.get(), &stack);
    const ObjectId group = orphan.group({addPart(*other, "Part")});
    other.reset();
    stack.undo();
    stack.redo();
    EXPECT_TRUE(orphan.duplicate({group}).isEmpty());
    EXPECT_EQ(stack.count(), 1);
}

TEST_F(SceneEditorTest, DeletingWhatIsBeingDraggedCancelsTheDrag) {
    CameraController camera;
    Manipulator manipulator(camera);
    manipulator.setScene(&scene);
    scene.setSelection({nut});
    const SceneState before(scene);
    ASSERT_TRUE(manipulator.begin());
    manipulator.update({{5, 0, 0}});
    editor.remove({nut});
    EXPECT_FALSE(manipulator.isActive());
    stack.undo();
    EXPECT_TRUE(SceneState(scene) == before);
}

}  // namespace
}  // namespace panels
