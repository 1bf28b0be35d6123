#include "occt-viewer/EditableView.h"
#include "support/Pictures.h"

namespace grip3d::test {
namespace {

TEST(OcctViewer, AShapeFollowsThePointerInOcctsOwnCamera) {
    QCursor::setPos(1900, 1190);
    QUndoStack undoStack;
    EditableView view(&undoStack);
    view.addShape(makeBracket(), {-15, 10, 20});
    view.grip().setTool(DirectTool);
    view.resize(640, 480);
    view.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&view));
    const Scene& scene = *view.grip().scene();
    const auto seen = [&](const Vec& local) {
        const Vec point = scene.worldMatrix(scene.objects().first()) * local;
        const gp_Pnt device = view.view().Camera()->Project({point.x(), point.y(), point.z()});
        return QPointF(320 * (1 + device.X()), 240 * (1 - device.Y()));
    };
    const Vec onTop(-16, 3, 20);
    Hand hand(&view);
    for (const auto projection :
         {Graphic3d_Camera::Projection_Perspective, Graphic3d_Camera::Projection_Orthographic}) {
        view.view().Camera()->SetProjectionType(projection);
        view.grabFramebuffer();
        const gp_Dir before = view.view().Camera()->Direction();
        // OCCT orbits at its next frame.
        hand.pressAt({10, 400});
        hand.moveTo({40, 410});
        view.grabFramebuffer();
        hand.release();
        view.grabFramebuffer();
        EXPECT_GT(view.view().Camera()->Direction().Angle(before), 5 * degree);
        hand.drag(seen(onTop), seen(onTop) + QPointF(-90, 70));
        EXPECT_LT(distance(seen(onTop), hand.pointer()), 0.01);
        EXPECT_EQ(hueOf(view.grabFramebuffer().pixelColor(hand.pointer().toPoint())), 'r');
        undoStack.undo();
    }
}

}  // namespace
}  // namespace grip3d::test
