#include "support/HostStage.h"

#include <grip3d/LengthHandle.h>

namespace grip3d::test {
namespace {

class CorrectionField : public HostTest {
protected:
    // Returns a position on the read-out that stays.
    QPointF dragHandle(GizmoHandle handle) {
        const QPointF start = find(handle);
        drag(start, start + QPointF(37, 23));
        return pointer() + QPointF(40, 32);
    }
    std::optional<QPointF> findField() {
        for (int y = 0; y < 600; y += 12) {
            for (int x = 0; x < 800; x += 20) {
                if (moveTo(QPointF(x, y)); view.cursor().shape() == Qt::IBeamCursor)
                    return pointer();
            }
        }
        return std::nullopt;
    }
};

TEST_F(CorrectionField, AmendsTheSameUndoStep) {
    scene.setTransform(box, {{0.1, 0, 0}});
    Vec sum = Vec::Zero();
    QString statusAtEnd;
    QObject::connect(&manipulator, &Manipulator::finished, [&] {
        sum += log.motion.translation;
        statusAtEnd = view.status();
    });
    click(dragHandle(GizmoHandle::TranslateX));
    type("1cm\n");
    EXPECT_EQ(placed().position, Vec(0.1 + 10, 0, 0));
    EXPECT_EQ(statusAtEnd, "Move X 10 mm");
    EXPECT_TRUE(isNear(sum, {10, 0, 0}));
    ASSERT_EQ(undoStack.count(), 1);
    undoStack.undo();
    EXPECT_EQ(placed().position, Vec(0.1, 0, 0));
    undoStack.redo();
    EXPECT_EQ(placed().position, Vec(0.1 + 10, 0, 0));
}

TEST_F(CorrectionField, AmendsRotationsAndScales) {
    view.setTool(RotateTool);
    click(dragHandle(GizmoHandle::RotateZ));
    type("45\n");
    EXPECT_LT(placed().rotation.angularDistance(turn(45 * degree, Vec::UnitZ())), 1e-15);
    view.setTool(ScaleTool);
    click(dragHandle(GizmoHandle::ScaleUniform));
    type("150%\n");
    EXPECT_EQ(placed().scale, Vec::Constant(1.5));
    EXPECT_EQ(undoStack.count(), 2);
}

TEST_F(CorrectionField, KeepsTheValuesThatAreNotTyped) {
    const QPointF field = dragHandle(GizmoHandle::TranslateXY);
    const double x = placed().position.x();
    click(field);
    type("\t2\n");
    EXPECT_EQ(placed().position, Vec(x, 2, 0));
}

TEST_F(CorrectionField, ZeroRemovesTheUndoStep) {
    click(dragHandle(GizmoHandle::TranslateX));
    type("0\n");
    EXPECT_EQ(placed(), Transform());
    EXPECT_EQ(undoStack.count(), 0);
}

TEST_F(CorrectionField, ABadValueAndEscapeChangeNothing) {
    click(dragHandle(GizmoHandle::TranslateX));
    const Transform dragged = placed();
    type("1/0\n");
    key(Qt::Key_Escape);
    EXPECT_EQ(placed(), dragged);
    EXPECT_EQ(log.outline(), "(t)");
    EXPECT_EQ(scene.selection(), QList{box});
}

TEST_F(CorrectionField, GoesAfterAWhileUnlessHoveredAndAfterAnUndo) {
    moveTo(dragHandle(GizmoHandle::TranslateX));
    wait(10);
    EXPECT_EQ(view.cursor().shape(), Qt::IBeamCursor);
    moveTo({5, 5});
    wait(3.1);
    EXPECT_FALSE(findField());
    dragHandle(GizmoHandle::TranslateX);
    EXPECT_TRUE(findField());
    undoStack.undo();
    EXPECT_FALSE(findField());
    view.setCorrectionTime(0);
    dragHandle(GizmoHandle::TranslateX);
    EXPECT_FALSE(findField());
}

TEST_F(CorrectionField, ADragThatStartsOnItIsADrag) {
    const QPointF field = dragHandle(GizmoHandle::TranslateZ);
    scene.setSelection({});
    view.setTool(SelectTool);
    drag(field, {0, 0});
    EXPECT_EQ(scene.selection(), QList{box});
}

TEST_F(CorrectionField, ATapOpensItAfterAFingerDrag) {
    view.setTool(DirectTool);
    view.setDirectPlane(GroundPlane);
    fingers.down(0, middle);
    fingers.move({{0, middle + QPointF(60, 0)}});
    fingers.up(0);
    fingers.tap(middle + QPointF(60, -85));
    type("3\t4\n");
    EXPECT_EQ(placed().position, Vec(3, 4, 0));
    EXPECT_EQ(undoStack.count(), 1);
}

TEST_F(CorrectionField, AmendsAValueHandleAndItsLabelMakesANewStep) {
    scene.setSelection({});
    LengthHandle depth({0, 0, 0}, {0, 0, 1});
    depth.setLabel("Depth");
    view.addHandle(&depth);
    drag(middle, middle - QPointF(0, 40));
    click(pointer() + QPointF(40, 32));
    type("2.1\n");
    EXPECT_EQ(depth.value(), 2.1);
    EXPECT_EQ(undoStack.count(), 1);
    click(findField().value());
    type("0.7");
    click({5, 5});
    EXPECT_EQ(depth.value(), 0.7);
    EXPECT_EQ(undoStack.count(), 2);
    undoStack.setIndex(0);
    EXPECT_EQ(depth.value(), 0);
}

TEST_F(CorrectionField, ABoxDimensionCanBeTyped) {
    view.setTool(BoxTool);
    click(findField().value());
    type("5\n");
    const Bounds bounds = scene.boundsOf({box});
    EXPECT_TRUE(isNear(bounds.min(), -Vec::Ones()));
    EXPECT_DOUBLE_EQ(bounds.sizes().maxCoeff(), 5);
    EXPECT_DOUBLE_EQ(bounds.volume(), 20);
    EXPECT_EQ(undoStack.count(), 1);
}

}  // namespace
}  // namespace grip3d::test
