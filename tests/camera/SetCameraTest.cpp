#include "support/Checks.h"
#include "support/HostView.h"

#include <QSignalSpy>

namespace grip3d::test {
namespace {

class SetCamera : public testing::TestWithParam<Projection>, public Stage {
protected:
    Camera setRandomCamera(const Vec& eye = {7, -10, 6}) {
        controller.setCamera(HostView::random(dice, GetParam(), eye, Vec::Zero(), widget.size()).camera());
        return camera();
    }
    void expectLensOf(const Camera& set) const {
        EXPECT_EQ(camera().lensCenter(), set.lensCenter());
        EXPECT_EQ(camera().pixelAspectRatio(), set.pixelAspectRatio());
        EXPECT_EQ(camera().fieldOfView(), set.fieldOfView());
    }

    Dice dice{23};
    const QPointF middle{640, 360};
};

TEST_P(SetCamera, IsExactAndAnEqualCameraDoesNothing) {
    controller.setLimits({1, 2, 80, 90, {}});
    addBox(Vec::Zero(), Vec::Constant(1000));
    const Camera set = HostView::random(dice, GetParam(), {7, -10, 6}, Vec::Zero(), widget.size()).camera();
    const QSignalSpy changes(&controller, &CameraController::cameraChanged);
    controller.setCamera(set);
    EXPECT_TRUE(camera() == set);
    EXPECT_EQ(widget.projection(), GetParam());
    const QSignalSpy settings(&controller, &CameraController::settingsChanged);
    moveTo(middle);
    EXPECT_LT(camera().nearPlane(), set.nearPlane());
    EXPECT_GT(camera().farPlane(), 500);
    controller.setCamera(set);
    controller.setCamera(camera());
    EXPECT_EQ(changes.size(), 1);
    EXPECT_EQ(settings.size(), 0);
    controller.setViewport({300, 900});
    controller.setGroundHeight(1);
    controller.finishAnimation();
    controller.setViewport(set.viewport());
    controller.setSceneExtent({}, 1);
    EXPECT_TRUE(camera() == set);
    EXPECT_TRUE(warnsOnce("setCamera", [&] { controller.setCamera(set.withClipPlanes(2, 1)); }));
    EXPECT_TRUE(camera() == set);
}

TEST_P(SetCamera, OrbitContinuesWithoutAJump) {
    for (int i = 0; i < 20; ++i) {
        widget.setOrbitStyle(dice.pick({TurntableOrbit, TrackballOrbit}));
        const Camera set = setRandomCamera();
        const Vec pivot = dice.vector(1);
        controller.orbit(pivot, 0.01, 0);
        EXPECT_LT(distance(onScreen(pivot), set.project(pivot).value()), 1e-6);
        EXPECT_LT(camera().orientation().angularDistance(set.orientation()), 0.0101);
        EXPECT_LT((camera().forward() - set.forward()).normalized().dot(set.right()), -0.7);
        expectLensOf(set);
    }
}

TEST_P(SetCamera, FitCentresAndFillsTheViewport) {
    const Bounds bounds(Vec(40, 1, 2), Vec(49, 5, 8));
    for (int i = 0; i < 20; ++i) {
        const Camera set = setRandomCamera();
        controller.fit(bounds);
        QPolygonF corners;
        for (int corner = 0; corner < 8; ++corner)
            corners.append(onScreen(bounds.corner(Bounds::CornerType(corner))));
        EXPECT_TRUE(QRectF(widget.rect()).contains(corners.boundingRect()));
        EXPECT_GT(std::max(corners.boundingRect().width() / 1280, corners.boundingRect().height() / 720), 0.5);
        EXPECT_LT(distance(onScreen(bounds.center()), middle), 1e-6);
        expectLensOf(set);
    }
}

TEST_P(SetCamera, AStandardViewKeepsTheSceneInTheMiddle) {
    addBox(Vec::Zero(), Vec::Constant(0.01));
    for (int i = 0; i < 10; ++i) {
        const Camera set = setRandomCamera();
        EXPECT_TRUE(isNear(controller.groundPivot(), Vec::Zero()));
        moveTo(middle + QPointF(i, 0));
        controller.setView(TopView);
        EXPECT_TRUE(isNear(camera().up(), {0, 1, 0}));
        EXPECT_LT(distance(onScreen(Vec::Zero()), middle), 2);
        expectLensOf(set);
    }
}

TEST_P(SetCamera, SavesANewVersionOnlyForWhatTheFirstCannotHold) {
    const auto version = [&] { return int(controller.saveState().at(7)); };
    widget.setProjection(GetParam());
    const Camera plain = camera();
    controller.setCamera(HostView{plain.viewMatrix(), plain.projectionMatrix(), plain.viewport()}.camera());
    EXPECT_EQ(version(), 1);
    const QByteArray first = controller.saveState();

    const Camera set = setRandomCamera();
    EXPECT_EQ(version(), 2);
    const QByteArray second = controller.saveState();
    EXPECT_TRUE(controller.restoreState(first));
    EXPECT_EQ(camera().lensCenter(), middle);
    EXPECT_EQ(camera().pixelAspectRatio(), 1);
    EXPECT_FALSE(controller.restoreState(second.chopped(1)));
    EXPECT_FALSE(controller.restoreState(second.chopped(8) + QByteArray(8, 0)));
    EXPECT_TRUE(controller.restoreState(second));
    EXPECT_LT(distance(onScreen({1, 2, 3}), set.project({1, 2, 3}).value()), 1e-9);
}

INSTANTIATE_TEST_SUITE_P(Projections, SetCamera, testing::Values(PerspectiveProjection, OrthographicProjection));

}  // namespace
}  // namespace grip3d::test
