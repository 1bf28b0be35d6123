// Positions are whole pixels here, since Qt's X11 plugin drops a mouse's fractions.
#include "platforms/SeatTest.h"

namespace grip3d::test {
namespace {

using Pointer = SeatTest;

TEST_F(Pointer, AClickSelects) {
    seat.click({30, 450});
    EXPECT_TRUE(scene.selection().isEmpty());
    seat.click(middle);
    EXPECT_EQ(scene.selection(), QList{box});
}

TEST_F(Pointer, DragsAHandle) {
    const QPointF from = find(GizmoHandle::TranslateX).toPoint();
    const QPointF to = from + QPointF(120, 15);
    seat.movePointer(from);
    seat.setButton(leftButton, ButtonState::Down);
    for (const QPointF position : stroke(from, to))
        seat.movePointer(position);
    seat.setButton(leftButton, ButtonState::Up);
    EXPECT_TRUE(isSeenAt(xAxisNear(from), onScreen(xAxisNear(to))));
    EXPECT_EQ(log.outline(), "(t)");
}

}  // namespace
}  // namespace grip3d::test
