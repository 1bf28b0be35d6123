#include "platforms/SeatTest.h"

#include <QSignalSpy>

namespace grip3d::test {
namespace {

class Keys : public SeatTest {
protected:
    void follow(KeyCode key, QPointF from, QPointF to) {
        seat.movePointer(from);
        seat.type({key});
        for (const QPointF position : stroke(from, to))
            seat.movePointer(position);
    }

    /// 100 pixels from the pivot.
    const QPointF start = middle + QPointF(80, 60);
};

TEST_F(Keys, ATypedValueMovesExactly) {
    seat.movePointer(start);
    seat.type({KeyCode::G, KeyCode::X, KeyCode::Two, KeyCode::Enter});
    EXPECT_EQ(scene.committedTransform(box).position, Vec(2, 0, 0));
    EXPECT_EQ(undoStack.count(), 1);
}

TEST_F(Keys, AMoveFollowsThePointer) {
    const QPointF end = start + QPointF(-150, 45);
    follow(KeyCode::G, start, end);
    seat.click(end);
    EXPECT_TRUE(isSeenAt(viewPlaneAt(start), end));
    EXPECT_EQ(log.outline(), "(t)");
}

TEST_F(Keys, ARotationFollowsThePointer) {
    const QPointF quarterTurn = middle + QPointF(60, -80);
    follow(KeyCode::R, start, quarterTurn);
    seat.click(quarterTurn);
    EXPECT_TRUE(isSeenAt(viewPlaneAt(start), quarterTurn));
    EXPECT_EQ(log.outline(), "(r)");
}

TEST_F(Keys, AScaleFollowsThePointer) {
    const QPointF twiceAsFar = middle + QPointF(160, 120);
    follow(KeyCode::S, start, twiceAsFar);
    seat.click(twiceAsFar);
    EXPECT_TRUE(isSeenAt(viewPlaneAt(start), twiceAsFar));
    EXPECT_EQ(log.outline(), "(s)");
}

// Wayland has no mouse grab.
TEST_F(Keys, AnEditKeepsThePointerOverAnotherWidget) {
    const QSignalSpy clicks(&button, &QPushButton::clicked);
    const QPointF onButton = button.geometry().center() - widget.pos();
    follow(KeyCode::G, start, onButton);
    EXPECT_TRUE(isSeenAt(viewPlaneAt(start), onButton));
    seat.click(onButton);
    EXPECT_EQ(log.outline(), "(t)");
    EXPECT_EQ(clicks.size(), 0);
    // The button works again after the edit.
    seat.click(onButton + QPointF(0, 20));
    EXPECT_EQ(clicks.size(), 1);
}

}  // namespace
}  // namespace grip3d::test
