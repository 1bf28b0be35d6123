#include "platforms/SeatTest.h"
#include "platforms/x11/X11Seat.h"

namespace grip3d::test {
namespace {

class Trackpad : public SeatTest {
protected:
    void SetUp() override {
        ASSERT_NO_FATAL_FAILURE(SeatTest::SetUp());
        faceTheBox();
        seat.movePointer(position);
        held = surfaceAt(position);
    }
    void pinchTo(double spread) {
        devices.pinch(TouchPhase::Down, 1);
        for (int step = 1; step <= 8; ++step)
            devices.pinch(TouchPhase::Move, std::lerp(1, spread, step / 8.0));
        devices.pinch(TouchPhase::Up, spread);
    }
    /// How much larger the box's front is than at first.
    double zoom() const { return 5 / camera().depthOf(held); }

    X11Seat& devices = X11Seat::instance();
    const QPointF position = middle + QPointF(60, 40);
    Vec held;
};

TEST_F(Trackpad, APinchZoomsTowardsThePointer) {
    pinchTo(1.5);
    EXPECT_GT(zoom(), 1.4);
    EXPECT_TRUE(isSeenAt(held, position));
}

// Qt reports differences of the spread here, and not ratios.
TEST_F(Trackpad, APinchZoomsAsFarAsTheFingersSpread) {
    pinchTo(2);
    EXPECT_NEAR(zoom(), 2, 1e-3);
    pinchTo(0.5);
    EXPECT_NEAR(zoom(), 1, 1e-3);
}

TEST_F(Trackpad, ScrollingZoomsTowardsThePointer) {
    for (int step = 0; step < 4; ++step) {
        const double before = zoom();
        devices.scroll({0, 7});
        EXPECT_GT(zoom(), before);
    }
    EXPECT_TRUE(isSeenAt(held, position));
}

TEST_F(Trackpad, ScrollingPansPixelForPixel) {
    widget.setTrackpadScroll(ScrollPans);
    for (int step = 0; step < 4; ++step)
        devices.scroll({-9, 7});
    EXPECT_TRUE(isSeenAt(held, position + 4 * QPointF(-9, 7)));
    EXPECT_NEAR(zoom(), 1, 1e-9);
}

// A wheel's notch is 120 along one axis.
TEST_F(Trackpad, ADiagonalScrollIsNotTakenForANotch) {
    widget.setTrackpadScroll(ScrollPans);
    devices.scroll({-9, -6});
    EXPECT_TRUE(isSeenAt(held, position + QPointF(-9, -6)));
    EXPECT_NEAR(zoom(), 1, 1e-9);
}

}  // namespace
}  // namespace grip3d::test
