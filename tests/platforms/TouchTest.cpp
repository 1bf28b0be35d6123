#include "platforms/SeatTest.h"

namespace grip3d::test {
namespace {

class Touch : public SeatTest {
protected:
    struct Path {
        QPointF from;
        QPointF to;
    };

    void tap(QPointF position) {
        seat.touch(0, TouchPhase::Down, position);
        seat.touch(0, TouchPhase::Up, position);
    }
    /// Puts a finger on each path, moves them in turns, and lifts them.
    void slide(const QList<Path>& paths) {
        QList<QList<QPointF>> strokes;
        for (int finger = 0; finger < paths.size(); ++finger) {
            seat.touch(finger, TouchPhase::Down, paths[finger].from);
            strokes.append(stroke(paths[finger].from, paths[finger].to));
        }
        for (int step = 0; step < strokes.first().size(); ++step) {
            for (int finger = 0; finger < paths.size(); ++finger)
                seat.touch(finger, TouchPhase::Move, strokes[finger][step]);
        }
        for (int finger = 0; finger < paths.size(); ++finger)
            seat.touch(finger, TouchPhase::Up, paths[finger].to);
    }
    /// Two fingers on the box's front move aside, spread to 1.7 times their distance and turn by `twist`.
    void expectPinchToHold(double twist) {
        faceTheBox();
        const QPointF before = middle + QPointF(0.3, 40.6);
        const QPointF after = middle + QPointF(31.7, 12.2);
        const Path left{before - polar(70, 0), after - polar(119, twist)};
        const Path right{before + polar(70, 0), after + polar(119, twist)};
        const Vec heldLeft = surfaceAt(left.from);
        const Vec heldRight = surfaceAt(right.from);
        slide({left, right});
        EXPECT_TRUE(isSeenAt(heldLeft, left.to));
        EXPECT_TRUE(isSeenAt(heldRight, right.to));
    }
};

TEST_F(Touch, ATapSelects) {
    tap({30, 450});
    EXPECT_TRUE(scene.selection().isEmpty());
    tap(middle);
    EXPECT_EQ(scene.selection(), QList{box});
}

TEST_F(Touch, ATapWithTwoFingersUndoes) {
    seat.movePointer(middle);
    seat.type({KeyCode::G, KeyCode::X, KeyCode::Two, KeyCode::Enter});
    ASSERT_EQ(undoStack.index(), 1);
    seat.touch(0, TouchPhase::Down, {100, 400});
    seat.touch(1, TouchPhase::Down, {180, 400});
    seat.touch(0, TouchPhase::Up, {100, 400});
    seat.touch(1, TouchPhase::Up, {180, 400});
    EXPECT_EQ(undoStack.index(), 0);
    EXPECT_EQ(placed().position, Vec::Zero());
}

TEST_F(Touch, AFingerDragsAHandle) {
    const QPointF from = find(GizmoHandle::TranslateX) + QPointF(0.3, 0.6);
    const QPointF to = from + QPointF(120.4, 15.7);
    slide({{from, to}});
    EXPECT_TRUE(isSeenAt(xAxisNear(from), onScreen(xAxisNear(to))));
    EXPECT_EQ(log.outline(), "(t)");
}

TEST_F(Touch, AFingerDragsAnObject) {
    widget.setTool(DirectTool);
    const QPointF from = middle + QPointF(12.3, -9.6);
    const QPointF to = from + QPointF(-140.4, 85.7);
    const Vec held = surfaceAt(from);
    slide({{from, to}});
    EXPECT_TRUE(isSeenAt(held, to));
    EXPECT_EQ(log.outline(), "(t)");
}

TEST_F(Touch, TwoFingersPinchAndTwistAnObject) {
    widget.setTool(DirectTool);
    expectPinchToHold(35 * degree);
    EXPECT_NEAR(placed().scale.x(), 1.7, 1e-3);
    EXPECT_EQ(undoStack.count(), 1);
}

TEST_F(Touch, TwoFingersPinchTheCamera) {
    expectPinchToHold(0);
    EXPECT_EQ(log.order, "");
}

}  // namespace
}  // namespace grip3d::test
