#pragma once

#include "platforms/Seat.h"
#include "support/Checks.h"

#include <QPushButton>

namespace grip3d::test {

/// A view of a selected box, away from its window's origin, in a window away from the screen's. Input comes from the
/// display server. The clock of input is stopped, so that a busy machine cannot turn a tap into a long press.
class SeatTest : public BoxTest {
protected:
    void SetUp() override;
    void TearDown() override;

    /// Looks at the box's front, which then fills the middle of the view.
    void faceTheBox() { lookFrom({0, -6, 0}); }
    /// The point of the box that is seen at `position`, in the box's own coordinates.
    Vec surfaceAt(QPointF position) const;
    /// The point of the world's X axis that is nearest to `position` on screen.
    Vec xAxisNear(QPointF position) const;
    /// The point that is seen at `position`, at the depth of the world's origin.
    Vec viewPlaneAt(QPointF position) const;
    /// Whether the box's own point `held` is seen at `position`, as exactly as the server can tell positions.
    testing::AssertionResult isSeenAt(const Vec& held, QPointF position);

    /// The positions of a straight stroke, after its start.
    static QList<QPointF> stroke(QPointF from, QPointF to);

    /// Where the box's centre is at first.
    const QPointF middle{320, 240};
    QPushButton button{QStringLiteral("Button"), &window};
    Seat& seat = Seat::instance();
    ViewController& view = *widget.viewController();

private:
    double m_worstSlip = 0;
};

}  // namespace grip3d::test
