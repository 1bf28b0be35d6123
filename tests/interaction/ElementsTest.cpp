#include "support/HostStage.h"
#include "support/Pictures.h"

#include <QSignalSpy>

namespace grip3d::test {
namespace {

class Elements : public HostTest {
protected:
    Elements() { scene.setSelection({}); }
    Transform selectedFrame() const { return scene.frameOf(scene.selectedElements().value(0)).value(); }
};

TEST_F(Elements, AreHoveredAndSelectedByClick) {
    const QSignalSpy hovered(&view, &ViewController::hoverChanged),
        selected(&view, &ViewController::selectedElementsChanged);
    view.setSelectionMode(FaceSelection);
    moveTo(onScreen({0.5, 0.2, 1}));
    moveTo(onScreen({-0.5, 0.2, 1}));
    EXPECT_EQ(hovered.count(), 1);
    EXPECT_EQ(view.hoveredObject(), 0);
    click(pointer());
    EXPECT_EQ(scene.selectedElements(), QList{view.hoveredElement().value()});
    EXPECT_TRUE(isNear(selectedFrame().position, {0, 0, 1}));
    EXPECT_TRUE(isNear(selectedFrame().rotation * Vec::UnitZ(), {0, 0, 1}));
    hold(Qt::ShiftModifier);
    click(onScreen({1, 0, 0}));
    EXPECT_EQ(scene.selectedElements().size(), 2);
    hold({});
    view.setSelectionMode(EdgeSelection);
    EXPECT_TRUE(scene.selectedElements().isEmpty());
    click(onScreen({1, -1, 0.3}) + QPointF(4, 0));
    EXPECT_TRUE(isNear(selectedFrame().position, {1, -1, 0}));
    view.setSelectionMode(VertexSelection);
    click(onScreen({1, 1, 1}) + QPointF(3, -3));
    EXPECT_EQ(scene.mesh(box).vertices()[scene.selectedElements().first().index], Vec(1, 1, 1));
    // This corner is hidden.
    click(onScreen({-1, 1, -1}));
    EXPECT_TRUE(scene.selectedElements().isEmpty());
    EXPECT_EQ(selected.count(), 7);
    EXPECT_TRUE(scene.selection().isEmpty());
}

TEST_F(Elements, AreSelectedByBox) {
    controller.setProjection(OrthographicProjection);
    lookFrom({0, -10, 0});
    const QPointF left = onScreen({-2, 0, 2}), right = onScreen({2, 0, 0.5});
    for (const auto& [mode, enclosed, touched] :
         {std::tuple(FaceSelection, 1, 5), std::tuple(EdgeSelection, 4, 8), std::tuple(VertexSelection, 4, 4)}) {
        view.setSelectionMode(mode);
        drag(left, right);
        EXPECT_EQ(scene.selectedElements().size(), enclosed) << mode;
        drag(right, left);
        EXPECT_EQ(scene.selectedElements().size(), touched) << mode;
    }
}

TEST_F(Elements, StaySelectedWhileTheMeshHasThem) {
    const QSignalSpy changed(&scene, &Scene::selectedElementsChanged);
    const Element first{box, Element::Kind::Face, 0}, last{box, Element::Kind::Face, 5};
    scene.setSelectedElements({last, first, last});
    scene.setSelectedElements({last, first});
    EXPECT_TRUE(warnsOnce("no such element", [&] { scene.setSelectedElements({{box, Element::Kind::Edge, 12}}); }));
    scene.setMesh(box, Mesh::box({1, 2, 3}));
    EXPECT_EQ(changed.count(), 1);
    scene.setMesh(box, Mesh::sphere(1));
    EXPECT_EQ(scene.selectedElements(), QList{first});
    scene.restore(scene.take(box));
    EXPECT_TRUE(scene.selectedElements().isEmpty());
    EXPECT_EQ(changed.count(), 3);
}

TEST_F(Elements, AnUnpickablePartLetsClicksThroughAndStillSnaps) {
    const ObjectId group = scene.add(Mesh());
    const ObjectId glass = addBox(Vec::Zero(), Vec::Constant(4), group);
    scene.setPickable(group, false);
    EXPECT_EQ(scene.pick(camera().rayAt(middle)).value().object, box);
    click(middle);
    EXPECT_EQ(scene.selection(), QList{box});
    drag({1, 1}, {700, 599});
    EXPECT_EQ(scene.selection(), QList{box});
    view.setSelectionMode(VertexSelection);
    click(onScreen({2, -2, 2}));
    EXPECT_TRUE(scene.selectedElements().isEmpty());
    EXPECT_EQ(manipulator.snapAt(onScreen({2, -2, 2}), SnapToVertices).value().object, glass);
}

TEST_F(Elements, AFaceOrAnEdgePlacesTheGizmo) {
    const Quat tilt = turn(0.4, {1, 1, 0});
    scene.setMesh(box, Mesh::cylinder(1, 2));
    scene.setTransform(box, {{0, 0, 0}, tilt, {-1, 1, 1}});
    const Vec side = tilt * Vec(0.6, -0.8, 0), axis = tilt * Vec::UnitZ();
    for (const auto& [point, center] : {std::pair(Vec(axis + side / 2), axis), std::pair(Vec(side - axis), Vec(-axis)),
                                        std::pair(side, Vec(0, 0, 0))}) {
        view.pickGizmoFrame();
        moveTo(onScreen(point));
        EXPECT_TRUE(view.hoveredElement());
        click(pointer());
        const ManipulatorSettings settings = manipulator.settings();
        EXPECT_EQ(std::pair(settings.space, settings.pivot), std::pair(CustomSpace, CustomPivot));
        EXPECT_TRUE(isNear(settings.customPivot, center));
        EXPECT_TRUE(isNear(settings.customFrame * Vec::UnitZ(), axis));
    }
}

class PictureOfElements : public PictureTest {};

TEST_F(PictureOfElements, ASelectedFaceIsTintedExceptWhereItIsHidden) {
    const ObjectId floor = addColored(Mesh::box({6, 6, 1}), {{0, 0, -0.5}}, Qt::gray);
    addColored(cube, {{0, 0, 1}}, Qt::gray);
    lookFrom({4, -9, 8});
    const QImage plain = picture();
    scene.setSelectedElements({{floor, Element::Kind::Face, scene.pick({{2, 2, 5}, {0, 0, -1}}).value().face}});
    EXPECT_EQ(hueAt({2, -2, 0}), 'r');
    EXPECT_EQ(hueAt({0, -1, 1}), '-');
    EXPECT_EQ(hueAt({0, -3, -0.5}), '-');
    scene.setSelectedElements({});
    EXPECT_EQ(differingPixels(picture(), plain), 0);
}

}  // namespace
}  // namespace grip3d::test
