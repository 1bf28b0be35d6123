#include "support/Checks.h"

namespace grip3d::test {
namespace {

class Selecting : public testing::Test, public Stage {
protected:
    Selecting() { lookFrom({0, -20, 0}); }
    QList<ObjectId> selected() const { return scene.selection(); }

    ObjectId left = addBox({-5, 0, 0});
    ObjectId right = scene.add(Mesh::sphere(1), {{5, 0, 0}});
};

TEST_F(Selecting, ClicksSelectToggleAndClear) {
    click(onScreen({-5, 0, 0}));
    EXPECT_EQ(selected(), QList{left});
    hold(Qt::ShiftModifier);
    click(onScreen({5, 0, 0}));
    EXPECT_EQ(selected(), (QList{left, right}));
    hold(Qt::ControlModifier);
    click(onScreen({-5, 0, 0}));
    EXPECT_EQ(selected(), QList{right});
    key(Qt::Key_A);
    EXPECT_EQ(selected().size(), 2);
    hold({});
    click({20, 700});
    EXPECT_TRUE(selected().isEmpty());
}

TEST_F(Selecting, WithShiftABoxAddsToTheSelection) {
    widget.setTool(SelectTool);
    scene.setSelection({right});
    hold(Qt::ShiftModifier);
    drag(onScreen({-8, 0, 3}), onScreen({0, 0, -3}));
    EXPECT_EQ(selected(), (QList{right, left}));
}

TEST_F(Selecting, DraggingOneOfTheSelectedMovesThemAll) {
    widget.setTool(DirectTool);
    scene.selectAll();
    drag(onScreen({-5, -1, 0}), onScreen({-5, -1, 2}));
    EXPECT_EQ(selected(), (QList{left, right}));
    EXPECT_TRUE(isNear(scene.transform(right).position, {5, 0, 2}));
}

TEST_F(Selecting, ASealedGroupIsTakenAsOne) {
    const ObjectId outer = scene.add(Mesh());
    const ObjectId inner = scene.add(Mesh(), {}, outer);
    scene.setParentObject(left, inner);
    scene.setParentObject(right, outer);
    scene.setSealed(inner, true);
    widget.setTool(SelectTool);
    click(onScreen({-5, 0, 0}));
    EXPECT_EQ(selected(), QList{inner});
    scene.setSealed(outer, true);
    scene.restore(scene.take(outer));
    drag(onScreen({-8, 0, 3}), onScreen({0, 0, -3}));
    EXPECT_TRUE(selected().isEmpty());
    drag(onScreen({0, 0, 3}), onScreen({-8, 0, -3}));
    EXPECT_EQ(selected(), QList{outer});
    scene.setSelection({});
    widget.setTool(DirectTool);
    drag(onScreen({-5, -1, 0}), onScreen({-5, -1, 2}));
    EXPECT_TRUE(isNear(scene.worldMatrix(right).translation(), Vec(5, 0, 2), 1e-9));
}

TEST_F(Selecting, AClickWithTremorIsNoEdit) {
    for (const Tool tool : {TranslateTool, RotateTool, DirectTool}) {
        widget.setTool(tool);
        scene.setSelection({});
        for (int twice = 0; twice < 2; ++twice)
            drag(onScreen({5, 0, 0}), onScreen({5, 0, 0}) + QPointF(2, -2));
        EXPECT_EQ(selected(), QList{right});
    }
    EXPECT_EQ(log.order, "");
    EXPECT_EQ(undoStack.count(), 0);
}

TEST_F(Selecting, ABoxTakesWhatItEnclosesOrBackwardsWhatItTouches) {
    for (const Projection projection : {PerspectiveProjection, OrthographicProjection}) {
        widget.setProjection(projection);
        widget.setTool(SelectTool);
        drag(onScreen({-8, 0, 3}), onScreen({5, 0, -3}));
        EXPECT_EQ(selected(), QList{left});
        drag(onScreen({5, 0, 3}), onScreen({-8, 0, -3}));
        EXPECT_EQ(selected(), (QList{left, right}));
        // This cuts the corner of the sphere's bounds, and not the sphere.
        drag(onScreen({8, 0, 3}), onScreen({5.85, 0, 0.85}));
        EXPECT_TRUE(selected().isEmpty());
    }
}

TEST_F(Selecting, AClickOnAHandleSelectsWhatLiesBehindIt) {
    for (const auto& [tool, handle] :
         {std::pair(TranslateTool, GizmoHandle::TranslateX), std::pair(RotateTool, GizmoHandle::RotateFree),
          std::pair(ScaleTool, GizmoHandle::ScaleZ)}) {
        widget.setTool(tool);
        scene.setSelection({left});
        const QPointF position = find(handle) + QPointF(2, 2);
        scene.setMesh(left, Mesh::box(Vec::Constant(0.01)));
        click(position);
        EXPECT_EQ(selected(), QList{left});
        const ObjectId behind = addBox(camera().unproject(position, 30));
        click(position);
        EXPECT_EQ(selected(), QList{behind});
        scene.remove(behind);
    }
    EXPECT_EQ(log.order, "");
}

TEST_F(Selecting, AnAltClickGoesOnToThePartBehind) {
    const ObjectId inner = addBox({-5, 0, 0}, Vec::Ones());
    const ObjectId group = scene.add(Mesh());
    scene.setSealed(group, true);
    for (const double depth : {30, 35})
        addBox(camera().unproject(onScreen({-5, 0, 0}), depth), Vec::Ones(), group);
    click(onScreen({-5, 0, 0}));
    hold(Qt::AltModifier);
    for (const ObjectId next : {inner, group, left}) {
        click(onScreen({-5, 0, 0}));
        EXPECT_EQ(selected(), QList{next});
    }
}

}  // namespace
}  // namespace grip3d::test
