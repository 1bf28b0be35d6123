#include "platforms/SeatTest.h"
#include "platforms/wayland/WaylandSeat.h"

namespace grip3d::test {
namespace {

using Wayland = SeatTest;

TEST_F(Wayland, ACancelledTouchCancelsTheEditAndTheNextOneWorks) {
    widget.setTool(DirectTool);
    const QPointF to = middle + QPointF(-140, 85);
    const Vec held = surfaceAt(middle);
    const auto slide = [&] {
        seat.touch(0, TouchPhase::Down, middle);
        for (const QPointF position : stroke(middle, to))
            seat.touch(0, TouchPhase::Move, position);
    };
    slide();
    WaylandSeat::instance().cancelTouch();
    EXPECT_EQ(log.outline(), "(tx");
    EXPECT_EQ(placed().position, Vec::Zero());

    slide();
    seat.touch(0, TouchPhase::Up, to);
    EXPECT_TRUE(isSeenAt(held, to));
    EXPECT_EQ(undoStack.count(), 1);
}

// On a scaled screen, a fraction is a whole pixel of the device.
TEST_F(Wayland, ADragKeepsThePointersFractions) {
    widget.setTool(DirectTool);
    const QPointF from = middle + QPointF(12.5, -9.5);
    const QPointF to = middle + QPointF(-140, 85);
    const Vec held = surfaceAt(from);
    seat.movePointer(from);
    seat.setButton(leftButton, ButtonState::Down);
    for (const QPointF position : stroke(from, to))
        seat.movePointer(position);
    seat.setButton(leftButton, ButtonState::Up);
    EXPECT_TRUE(isSeenAt(held, to));
}

}  // namespace
}  // namespace grip3d::test
