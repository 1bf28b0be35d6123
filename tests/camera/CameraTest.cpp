#include "support/Checks.h"

#include <QSignalSpy>

namespace grip3d::test {
namespace {

class CameraControl : public testing::Test, public Stage {};

TEST_F(CameraControl, RaysProjectionAndMatricesAgree) {
    Dice dice(4);
    for (int i = 0; i < 100; ++i) {
        widget.setProjection(Projection(i % 2));
        widget.setFieldOfView(dice.between(10, 120));
        lookFrom(dice.vector(20), dice.vector(20));
        const QPointF position = QPointF(640, 360) + dice.offset(300);
        const Ray ray = camera().rayAt(position);
        const Vec point = ray.origin + ray.direction * 7;
        EXPECT_LT(distance(onScreen(point), position), 1e-8);
        const Vec clip = (camera().projectionMatrix() * camera().viewMatrix() * point.homogeneous()).hnormalized();
        EXPECT_LT(distance({640 + 640 * clip.x(), 360 - 360 * clip.y()}, position), 1e-8);
        EXPECT_FALSE(camera().project(camera().eye() - camera().forward()));
    }
}

TEST_F(CameraControl, BadValuesLeaveItAsItWas) {
    const QByteArray before = controller.saveState();
    EXPECT_TRUE(warnsOnce("lookAt", [&] { lookFrom({1, 1, 1}, {1, 1, 1}); }));
    EXPECT_TRUE(warnsOnce("nan", [&] { lookFrom({qQNaN(), 1, 1}); }));
    EXPECT_TRUE(warnsOnce("zoom", [&] { controller.zoom(Vec::Zero(), 0); }));
    EXPECT_TRUE(warnsOnce("setFieldOfView", [&] { widget.setFieldOfView(180); }));
    widget.fitAll();
    widget.resize(0, 0);
    EXPECT_TRUE(widget.cameraController()->camera().projectionMatrix().allFinite());
    EXPECT_EQ(controller.saveState(), before);
}

TEST_F(CameraControl, StateIsRestoredExactlyOrNotAtAll) {
    widget.setUpAxis(YUp);
    widget.setProjection(OrthographicProjection);
    widget.setFieldOfView(70);
    const QByteArray state = controller.saveState();
    Stage other;
    const QSignalSpy announced(&other.widget, &ManipulatorWidget::projectionChanged);
    for (qsizetype length = 0; length < state.size(); ++length)
        EXPECT_FALSE(other.controller.restoreState(state.left(length)));
    // The last bytes of the magic number and of the version.
    for (const qsizetype at : {3, 7})
        EXPECT_FALSE(other.controller.restoreState(QByteArray(state).replace(at, 1, "\x7f")));
    EXPECT_TRUE(other.controller.restoreState(state));
    EXPECT_EQ(other.widget.fieldOfView(), 70);
    EXPECT_EQ(other.camera().viewMatrix(), camera().viewMatrix());
    EXPECT_EQ(other.widget.upAxis(), YUp);
    EXPECT_EQ(announced.size(), 1);
}

TEST_F(CameraControl, ReadsTheFirstVersionOfItsState) {
    // The eye at (1, 2, 3), looking down from 4 away, at 45°, orthographic, with Z up.
    ASSERT_TRUE(controller.restoreState(QByteArray::fromHex(
        "47334443 00000001 3ff0000000000000 4000000000000000 4008000000000000 3ff0000000000000 0000000000000000"
        "0000000000000000 0000000000000000 4010000000000000 4046800000000000 01 00")));
    EXPECT_TRUE(isNear(camera().target(), {1, 2, -1}));
    EXPECT_EQ(widget.projection(), OrthographicProjection);
}

TEST_F(CameraControl, ChangingProjectionKeepsTheFraming) {
    const Vec beside = camera().target() + camera().right() * 2 + camera().up();
    const QPointF before = onScreen(beside);
    widget.setProjection(OrthographicProjection);
    EXPECT_LT(distance(onScreen(beside), before), 1e-9);
}

TEST_F(CameraControl, StandardViewsSuitTheUpAxis) {
    widget.viewFront();
    EXPECT_TRUE(isNear(camera().forward(), {0, 1, 0}));
    key(Qt::Key_7);
    EXPECT_TRUE(isNear(camera().forward(), {0, 0, -1}));
    EXPECT_TRUE(isNear(camera().up(), {0, 1, 0}));
    widget.setUpAxis(YUp);
    key(Qt::Key_1);
    EXPECT_TRUE(isNear(camera().forward(), {0, 0, -1}));
    widget.viewIsometric();
    EXPECT_TRUE(isNear(camera().forward(), -Vec::Ones().normalized()));
}

TEST_F(CameraControl, FitShowsEverythingAndFillsTheView) {
    const ObjectId nearby = addBox({100, 0, 0});
    addBox({140, 30, 5});
    for (const Projection projection : {PerspectiveProjection, OrthographicProjection}) {
        widget.setProjection(projection);
        widget.fitAll();
        QPolygonF corners;
        for (int i = 0; i < 8; ++i)
            corners.append(onScreen(scene.bounds().corner(Bounds::CornerType(i))));
        EXPECT_TRUE(QRectF(widget.rect()).contains(corners.boundingRect()));
        EXPECT_GT(std::max(corners.boundingRect().width() / 1280, corners.boundingRect().height() / 720), 0.5);
    }
    scene.setSelection({nearby});
    key(Qt::Key_F);
    EXPECT_TRUE(isNear(camera().target(), {100, 0, 0}));
}

TEST_F(CameraControl, FitShowsBothEndsOfAWideObject) {
    lookFrom({0, -10, 0});
    controller.fit({Vec(-100, -1, -1), Vec(100, 1, 1)});
    EXPECT_THAT(onScreen({-100, -1, 0}).x(), testing::AllOf(testing::Gt(0), testing::Lt(320)));
}

TEST_F(CameraControl, AZoomThatALimitStopsKeepsItsPoint) {
    CameraLimits limits;
    limits.minDistance = 5;
    limits.maxDistance = 20;
    controller.setLimits(limits);
    const Vec point = camera().right() * 3;
    const QPointF position = onScreen(point);
    for (const auto& [factor, limit] : {std::pair(100.0, 5.0), std::pair(0.01, 20.0)}) {
        controller.zoom(point, factor);
        EXPECT_NEAR(camera().distance(), limit, 1e-9);
        EXPECT_LT(distance(onScreen(point), position), 1e-6);
    }
}

TEST_F(CameraControl, GoingBackToTheTurntableLevelsTheHorizon) {
    widget.setOrbitStyle(TrackballOrbit);
    controller.orbit(Vec::Zero(), 1, 0);
    ASSERT_GT(std::abs(camera().right().z()), 0.1);
    widget.setOrbitStyle(TurntableOrbit);
    EXPECT_NEAR(camera().right().z(), 0, 1e-9);
}

TEST_F(CameraControl, OnlyAChangeOfTheViewIsSignalled) {
    const QSignalSpy changes(&controller, &CameraController::cameraChanged);
    for (int twice = 0; twice < 2; ++twice)
        lookFrom({1, -9, 2});
    EXPECT_EQ(changes.size(), 1);
}

TEST_F(CameraControl, LimitsHoldUnderAnyNavigation) {
    const Bounds area(Vec::Constant(-2), Vec::Constant(2));
    controller.setLimits({5, 20, 10, 60, area});
    addBox(Vec::Zero());
    Dice dice(5);
    for (int i = 0; i < 200; ++i) {
        drag(QPointF(640, 360) + dice.offset(200), QPointF(640, 360) + dice.offset(300),
             dice.pick({middleButton, rightButton}));
        wheel(dice.between(-9, 9));
        ASSERT_NEAR(camera().distance(), 12.5, 7.5 + 1e-9);
        ASSERT_NEAR(std::asin(-camera().forward().z()) / degree, 35, 25 + 1e-6);
        ASSERT_LT(area.exteriorDistance(camera().target()), 1e-9);
    }
}

}  // namespace
}  // namespace grip3d::test
