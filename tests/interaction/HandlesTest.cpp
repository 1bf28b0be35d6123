#include "support/Checks.h"
#include "support/Slip.h"

namespace grip3d::test {
namespace {

using enum GizmoHandle;

TEST(HandleSlip, StaysUnderAHundredthOfAPixel) {
    for (const GizmoHandle kind : {TranslateX, TranslateXY, TranslateView, RotateX, ScaleX}) {
        for (const Projection projection : {PerspectiveProjection, OrthographicProjection}) {
            for (const Vec& origin : {Vec(0, 0, 0), Vec(1e7, 1e7, 0)})
                EXPECT_LE(worstHandleSlip(kind, projection, origin, 400), 0.01)
                    << int(kind) << ' ' << projection << ' ' << origin.x();
        }
    }
}

class Handles : public BoxTest {
protected:
    Vec onArrow() const { return fromPivot(Vec::UnitX(), 70); }
    void goRoundZ(double from, double to) {
        const auto at = [&](double angle) { return onScreen(fromPivot({std::cos(angle), std::sin(angle), 0}, 90)); };
        pressAt(at(from));
        for (int step = 1; step <= 24; ++step)
            moveTo(at(from + (to - from) * step / 24));
    }
};

TEST_F(Handles, PastTheVanishingPointTheMotionNeverReverses) {
    lookFrom({-10, -3, 1});
    const QPointF start = onScreen(fromPivot(Vec::UnitX(), 95));
    const QPointF vanishing = onScreen({1e9, 0, 0});
    ASSERT_EQ(widget.handleAt(start), TranslateX);
    pressAt(start);
    for (const double sense : {1, -1}) {
        double last = 0;
        for (int step = 1; step < 60; ++step) {
            moveTo(start + (vanishing - start) * (sense * step * step / 400));
            EXPECT_GE(sense * placed().position.x(), last);
            last = sense * placed().position.x();
            EXPECT_GT(camera().depthOf(placed().position), 0);
        }
        EXPECT_TRUE(last > 1 && last < 1e6);
    }
}

TEST_F(Handles, APlaneDraggedOverTheHorizonStaysInFront) {
    pressAt(find(TranslateXY));
    moveTo({640, -3000});
    EXPECT_TRUE(placed().position.allFinite());
    EXPECT_GT(camera().depthOf(placed().position), 100);
    EXPECT_EQ(placed().position.z(), 0);
}

TEST_F(Handles, OneSeenEndOnIsNotPicked) {
    lookFrom({10, 0.9, 0.3});
    EXPECT_ANY_THROW(find(TranslateX));
    EXPECT_ANY_THROW(find(TranslateXY));
    EXPECT_NO_THROW(find(TranslateYZ));
}

TEST_F(Handles, MovingAcrossAnArrowMovesNothing) {
    const QPointF along = onScreen(onArrow()) - onScreen(Vec::Zero());
    pressAt(onScreen(onArrow()));
    moveTo(pointer() + QPointF(along.y(), -along.x()));
    EXPECT_LT(placed().position.norm(), 1e-12);
}

TEST_F(Handles, KeepTheirSizeAtAnyDistanceAndFieldOfView) {
    for (const double away : {0.01, 10.0, 1e6}) {
        for (const double fieldOfView : {10, 45, 100}) {
            widget.setFieldOfView(fieldOfView);
            lookFrom({0, -away, 0});
            EXPECT_EQ(widget.handleAt({640 + 108, 360}), TranslateX);
            EXPECT_FALSE(widget.handleAt({640 + 116, 360}));
        }
    }
}

TEST_F(Handles, StayTheSameAtTheEdgeOfAnOrthographicView) {
    widget.setProjection(OrthographicProjection);
    const auto around = [&] {
        std::vector<std::optional<GizmoHandle>> found(400);
        for (int i = 0; i < 400; ++i)
            found[i] = widget.handleAt(onScreen(Vec::Zero()) + polar(i * 0.27, i));
        return found;
    };
    const auto inMiddle = around();
    controller.pan(Vec::Zero(), {10, 700});
    EXPECT_EQ(around(), inMiddle);
}

TEST_F(Handles, SeenFromStraightAboveRingsStillTurn) {
    widget.setTool(RotateTool);
    lookFrom({0, 0, 10});
    goRoundZ(45 * degree, 135 * degree);
    EXPECT_NEAR(log.motion.rotation.angle(), pi / 2, 1e-12);
    key(Qt::Key_Escape);
    release();
    ASSERT_EQ(widget.handleAt({640, 320}), RotateX);
    pressAt({640, 320});
    for (int step = 1; step < 40; ++step) {
        moveTo({640, 320.0 + 10 * step});
        EXPECT_NEAR(log.motion.rotation.angle(), step * 10 / 92.0, 1e-9);
    }
    EXPECT_EQ(log.motion.rotation.axis(), Vec::UnitX());
}

TEST_F(Handles, ARingRunsPastAFullTurnFromEitherSide) {
    widget.setTool(RotateTool);
    for (const double height : {6, -6}) {
        lookFrom({7, -10, height});
        goRoundZ(-45 * degree, 455 * degree);
        release();
        EXPECT_NEAR(log.motion.rotation.angle(), 500 * degree, 1e-9);
        EXPECT_EQ(log.status, "Rotate Z 500°");
    }
}

TEST_F(Handles, ASnappedAngleIsTheSameEverywhere) {
    widget.setTool(RotateTool);
    widget.setRotationStep(30);
    hold(Qt::ControlModifier);
    goRoundZ(-45 * degree, 25 * degree);
    EXPECT_EQ(log.status, "Rotate Z 60°");
    EXPECT_NEAR(placed().rotation.angularDistance(turn(60 * degree, Vec::UnitZ())), 0, 1e-12);
    hold({});
    EXPECT_EQ(log.status, "Rotate Z 70°");
}

TEST_F(Handles, TheViewRingAndTheTrackballTurnAsThePointerGoes) {
    widget.setTool(RotateTool);
    lookFrom({0, -10, 0});
    drag(QPointF(640, 360) + polar(110, 0.5), QPointF(640, 360) + polar(200, 1.5));
    EXPECT_NEAR(placed().rotation.angularDistance(turn(1, -Vec::UnitY())), 0, 1e-9);
    drag({670, 390}, {716, 390});
    EXPECT_TRUE(isNear(log.motion.rotation.axis() * log.motion.rotation.angle(), {0, 0, 0.5}));
}

TEST_F(Handles, UniformScaleIsTheSameWhereverItIsGrabbed) {
    widget.setTool(ScaleTool);
    scene.setTransform(box, {Vec::Zero(), turn(0.6, {1, 2, 3})});
    drag({641, 360}, {701, 360});
    const Vec factors = placed().scale;
    undoStack.undo();
    drag({648, 360}, {708, 360});
    EXPECT_EQ(placed().scale, factors);
    EXPECT_EQ(factors, Vec::Constant(factors.x()));
    EXPECT_GT(factors.x(), 1);

    const QPointF handle = find(ScaleZ);
    drag(handle, handle + (handle - QPointF(640, 360)));
    EXPECT_EQ(placed().scale.head<2>(), factors.head<2>());
    EXPECT_GT(placed().scale.z(), factors.z());
    EXPECT_EQ(placed().rotation.coeffs(), turn(0.6, {1, 2, 3}).coeffs());
}

TEST_F(Handles, ScalingThroughThePivotNeitherFlattensNorMirrors) {
    widget.setTool(ScaleTool);
    for (const GizmoHandle handle : {ScaleX, ScaleXY}) {
        for (const Qt::KeyboardModifier modifier : {Qt::NoModifier, Qt::ControlModifier}) {
            hold(modifier);
            pressAt(find(handle));
            moveTo(QPointF(640, 360) * 3 - pointer() * 2);
            EXPECT_TRUE(placed().scale.x() > 0 && placed().scale.x() < 0.11);
            EXPECT_EQ(placed().scale.z(), 1);
            click(pointer(), rightButton);
            release();
        }
    }
}

TEST_F(Handles, StepsAreInWorldUnitsFromTheStart) {
    scene.setTransform(box, {{0.4, 0, 0}, turn(pi / 4, Vec::UnitZ()), Vec::Constant(0.25)});
    widget.setSpace(LocalSpace);
    widget.setSnapEnabled(true);
    widget.setTranslationStep(3);
    const Vec axis = Vec(1, 1, 0).normalized();
    drag(onScreen(fromPivot(axis, 70)), onScreen(fromPivot(axis, 70) + axis * 3.9));
    EXPECT_TRUE(isNear(placed().position, Vec(0.4, 0, 0) + axis * 3));
}

TEST_F(Handles, ShiftIsTenfoldPrecisionWithoutAJump) {
    const Vec grabbed = onArrow();
    widget.setProjection(OrthographicProjection);
    pressAt(onScreen(grabbed));
    moveTo(onScreen(grabbed + Vec(1, 0, 0)));
    hold(Qt::ShiftModifier);
    moveTo(onScreen(grabbed + Vec(3, 0, 0)));
    EXPECT_NEAR(placed().position.x(), 1.2, 1e-9);
    hold({});
    moveTo(onScreen(grabbed + Vec(4, 0, 0)));
    EXPECT_NEAR(placed().position.x(), 2.2, 1e-9);
    EXPECT_EQ(log.status, "Move X 2.2 mm");
}

TEST_F(Handles, TheEventRateCannotChangeTheResult) {
    const QPointF start = onScreen(onArrow());
    drag(start, {900, 500});
    const Transform quick = placed();
    undoStack.undo();
    Dice dice(11);
    pressAt(start);
    for (int i = 0; i < 500; ++i)
        moveTo(start + dice.offset(600));
    moveTo({900, 500});
    EXPECT_EQ(placed(), quick);
}

TEST_F(Handles, TheCombinedToolOffersAllThree) {
    widget.setTool(CombinedTool);
    for (const GizmoHandle handle : {TranslateZ, RotateZ, ScaleZ}) {
        drag(find(handle), find(handle) + QPointF(20, -20));
        undoStack.undo();
    }
    EXPECT_EQ(log.outline(), "(t)(r)(s)");
}

TEST_F(Handles, ABoxKeepsItsOppositeSideAndTakesATypedSize) {
    widget.setTool(BoxTool);
    ASSERT_EQ(widget.handleAt(onScreen({1, 0, 0})), BoxFace);
    pressAt(onScreen({1, 0, 0}));
    for (const double face : {3.0, -4.0}) {
        moveTo(onScreen({face, 0, 0}));
        EXPECT_TRUE(isNear(scene.worldMatrix(box) * Vec(-1, 1, 1), {-1, 1, 1}));
        EXPECT_NEAR((scene.worldMatrix(box) * Vec(1, 0, 0)).x(), std::max(face, -1.0), 0.003);
    }
    type("0.5cm\n");
    release();
    EXPECT_TRUE(isNear(scene.boundsOf({box}).max(), {4, 1, 1}));
    undoStack.undo();

    drag(onScreen({1, -1, 0}), onScreen({2, -3, 0}));
    EXPECT_TRUE(isNear(scene.boundsOf({box}).sizes(), {3, 4, 2}));
    undoStack.undo();
    drag(onScreen({1, 1, 1}), onScreen({2, 2, 2}));
    EXPECT_TRUE(isNear(scene.boundsOf({box}).min(), -Vec::Ones()));
    EXPECT_TRUE(isNear(placed().scale, Vec::Constant(1.5)));
}

}  // namespace
}  // namespace grip3d::test
