#include "support/Checks.h"
#include "support/ValueSlip.h"

namespace grip3d::test {
namespace {

TEST(ValueSlip, StaysUnderAHundredthOfAPixel) {
    using enum Dragged;
    for (const Dragged kind : {Length, Angle, PointInPlane, FreePoint, Dragged::Plane, FrameArrow, Chain}) {
        for (const Projection projection : {PerspectiveProjection, OrthographicProjection}) {
            EXPECT_LE(worstValueSlip(kind, projection, Vec::Zero(), 100, CameraSource::Host), 0.01)
                << int(kind) << ' ' << projection;
            EXPECT_LE(worstValueSlip(kind, projection, {1e7, 1e7, 0}, 100), 0.01) << int(kind) << ' ' << projection;
        }
    }
}

}  // namespace
}  // namespace grip3d::test
