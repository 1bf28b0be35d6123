#include "platforms/SeatTest.h"

#include <format>

namespace grip3d::test {
namespace {

Vec intersection(const Ray& ray, const Vec& normalAtOrigin) {
    return ray.origin - ray.direction * (ray.origin.dot(normalAtOrigin) / ray.direction.dot(normalAtOrigin));
}

}  // namespace

void SeatTest::SetUp() {
    view.setTime({});
    // Each step draws a frame, which multisampling makes slow in software.
    widget.setSamples(0);
    widget.setGeometry(53, 37, 640, 480);
    button.setGeometry(710, 200, 100, 160);
    window.setGeometry(211, 127, 830, 540);
    window.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&window, 30'000));
    activateAndWait(window);
    widget.setFocus();
    ASSERT_TRUE(QTest::qWaitFor([this] { return widget.hasFocus(); }, 30'000));
    seat.aimAt(widget);
    seat.movePointer({-20, -20});
}

void SeatTest::TearDown() {
    RecordProperty("slip", std::format("{:.2g}", m_worstSlip));
}

Vec SeatTest::surfaceAt(QPointF position) const {
    return scene.worldMatrix(box).inverse() * scene.pick(camera().rayAt(position)).value().point;
}

Vec SeatTest::xAxisNear(QPointF position) const {
    const QPointF start = onScreen(Vec::Zero());
    const QPointF along = onScreen(Vec::UnitX()) - start;
    const QPointF foot =
        start + along * (QPointF::dotProduct(position - start, along) / QPointF::dotProduct(along, along));
    return intersection(camera().rayAt(foot), Vec::UnitY());
}

Vec SeatTest::viewPlaneAt(QPointF position) const {
    return intersection(camera().rayAt(position), camera().forward());
}

testing::AssertionResult SeatTest::isSeenAt(const Vec& held, QPointF position) {
    // The grab and the last position are each off by up to a step in x and in y, and a pinch magnifies the first up to
    // twice: √2 × (1 + 2) steps.
    const double tolerance = 4.25 * seat.resolution();
    const double slip = distance(onScreen(scene.worldMatrix(box) * held), position);
    m_worstSlip = std::max(m_worstSlip, slip);
    if (slip <= tolerance)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it slipped by " << slip << " pixels, and " << tolerance << " are allowed";
}

QList<QPointF> SeatTest::stroke(QPointF from, QPointF to) {
    constexpr int steps = 5;
    QList<QPointF> positions;
    for (int step = 1; step <= steps; ++step)
        positions.append(from + (to - from) * step / steps);
    return positions;
}

}  // namespace grip3d::test
