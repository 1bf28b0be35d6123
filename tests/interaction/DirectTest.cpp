#include "support/Checks.h"

namespace grip3d::test {
namespace {

class DirectDragging : public BoxTest {
protected:
    DirectDragging() { widget.setTool(DirectTool); }
    const Vec touched{0.5, -1, 0.4};
    QPointF touchedNow() const { return onScreen(scene.worldMatrix(box) * touched); }
};

TEST_F(DirectDragging, SelectsOnPressAndKeepsThePointUnderThePointer) {
    for (const Projection projection : {PerspectiveProjection, OrthographicProjection}) {
        for (const DirectPlane plane : {ViewPlane, GroundPlane}) {
            for (const Vec& origin : {Vec(0, 0, 0), Vec(1e7, 1e7, 0)}) {
                widget.setProjection(projection);
                widget.setDirectPlane(plane);
                scene.setTransform(box, {origin});
                scene.setSelection({});
                lookFrom(origin + Vec(7, -10, 6), origin);
                pressAt(touchedNow());
                EXPECT_EQ(scene.selection(), QList{box});
                moveTo({300, 200});
                release();
                EXPECT_LT(distance(touchedNow(), {300, 200}), 1e-4);
                EXPECT_NEAR(log.motion.translation.dot(plane == ViewPlane ? camera().forward() : Vec::UnitZ()), 0,
                            1e-9);
            }
        }
    }
    EXPECT_FALSE(widget.handleAt(onScreen(placed().position)));
}

TEST_F(DirectDragging, TheRightButtonTurnsAnObjectAndOrbitsElsewhere) {
    const Camera before = camera();
    drag(QPointF(640, 360) + polar(40, 0), QPointF(640, 360) + polar(90, 1), rightButton);
    EXPECT_NEAR(placed().rotation.angularDistance(turn(1, -before.forward())), 0, 1e-9);
    EXPECT_EQ(camera().eye(), before.eye());
    drag({100, 600}, {200, 600}, rightButton);
    EXPECT_NE(camera().eye(), before.eye());
    EXPECT_EQ(undoStack.count(), 1);
}

TEST_F(DirectDragging, TheWheelZoomsWhereItMayNotScale) {
    moveTo(touchedNow());
    widget.setDirectChannels(MoveChannel);
    const Vec eye = camera().eye();
    wheel(1);
    EXPECT_NE(camera().eye(), eye);
    widget.setDirectChannels(ScaleChannel);
    scene.setSelection({});
    wheel(1);
    EXPECT_EQ(log.order, "");
}

}  // namespace
}  // namespace grip3d::test
