#include "support/Checks.h"
#include "support/HostView.h"

namespace grip3d::test {
namespace {

TEST(FromMatrices, AgreesWithTheHostsArithmetic) {
    Dice dice(21);
    double worst = 0;
    for (int i = 0; i < 400; ++i) {
        SCOPED_TRACE(i);
        const Projection kind = dice.pick({PerspectiveProjection, OrthographicProjection});
        const Vec target = dice.vector(dice.pick({1.0, 1e7}));
        const QSizeF size(dice.between(100, 2000), dice.between(400, 2000));
        HostView host = HostView::random(dice, kind, target + dice.direction() * dice.between(20, 200), target, size);
        host.view.topRows<3>() *= dice.pick({1.0, 0.25, 2.54});
        host.projection *= dice.pick({1.0, 1e-3, 77.0});
        if (dice.oneIn(2)) {
            host.view = host.view.cast<float>().cast<double>();
            host.projection = host.projection.cast<float>().cast<double>();
        }
        CameraController controller;
        controller.setCamera(host.camera());
        const Camera camera = controller.camera();
        ASSERT_EQ(camera.projection(), kind);
        ASSERT_EQ(camera.viewport(), size);
        const HostView ours{camera.viewMatrix(), camera.projectionMatrix(), size};
        const QPointF position(dice.between(0, size.width()), dice.between(0, size.height()));
        const Vec point = camera.unproject(position, dice.between(20, 200));
        const Ray ray = camera.rayAt(position);
        for (const QPointF& found : {host.project(point), ours.project(point), camera.project(point).value(),
                                     host.project(ray.origin + ray.direction * 300)}) {
            ASSERT_LT(distance(found, position), 2e-3);
            worst = std::max(worst, distance(found, position));
        }
        ASSERT_NEAR(ours.toDevice(point).z(), host.toDevice(point).z(), 1e-5);
        ASSERT_LT(distance(host.project(camera.target()), camera.lensCenter()), 2e-3);
    }
    RecordProperty("worstPixels", testing::PrintToString(worst));
}

TEST(FromMatrices, GivesBackTheSameMatrices) {
    Dice dice(22);
    for (int i = 0; i < 40; ++i) {
        const Projection kind = dice.pick({PerspectiveProjection, OrthographicProjection});
        const HostView host = HostView::random(dice, kind, dice.direction() * 9, Vec::Zero(), {800, 600});
        EXPECT_TRUE(host.camera().viewMatrix().isApprox(host.view, 1e-12));
        EXPECT_TRUE(host.camera().projectionMatrix().isApprox(host.projection, 1e-12));
    }
}

TEST(FromMatrices, AcceptsANudgedInfiniteFarPlane) {
    Mat4 projection = HostView::projectionOf(PerspectiveProjection, {-1, -1, 2, 2}, 0.5, qInf());
    projection(2, 2) += 2.4e-7;
    const Camera camera = HostView{Mat4::Identity(), projection, {600, 600}}.camera();
    EXPECT_EQ(camera.farPlane(), qInf());
    EXPECT_NEAR(camera.nearPlane(), 0.5, 1e-6);
    EXPECT_NEAR(camera.distance(), 500, 1e-3);
}

TEST(FromMatrices, RefusesWhatNoCameraCanExpress) {
    const Mat4 identity = Mat4::Identity();
    const QSizeF size(800, 600);
    const auto with = [](Mat4 matrix, int row, int column, double value) {
        matrix(row, column) = value;
        return matrix;
    };
    for (const Projection kind : {PerspectiveProjection, OrthographicProjection}) {
        const Mat4 lens = HostView::projectionOf(kind, {-1, -1, 3, 2}, 1, 100);
        ASSERT_TRUE(Camera::fromMatrices(identity, lens, size));
        for (const QSizeF& bad : {QSizeF(), QSizeF(800, 0), QSizeF(qQNaN(), 600), QSizeF(qInf(), 600)})
            EXPECT_FALSE(Camera::fromMatrices(identity, lens, bad));
        for (int i = 0; i < 16; ++i) {
            for (const double bad : {qQNaN(), qInf()}) {
                EXPECT_FALSE(Camera::fromMatrices(with(identity, i / 4, i % 4, bad), lens, size)) << i;
                EXPECT_FALSE(Camera::fromMatrices(identity, with(lens, i / 4, i % 4, bad), size)) << i;
            }
            if (lens(i / 4, i % 4) == 0 && (i / 4 != 1 || i % 4 != (kind == PerspectiveProjection ? 2 : 3))) {
                EXPECT_FALSE(Camera::fromMatrices(identity, with(lens, i / 4, i % 4, 0.01), size)) << i;
            }
        }
        for (const Mat4& view : {Mat4(Mat4::Zero()), with(identity, 0, 0, 0), with(identity, 0, 0, -1),
                                 with(identity, 2, 2, 1.001), with(identity, 0, 1, 0.001), with(identity, 3, 0, 0.001)})
            EXPECT_FALSE(Camera::fromMatrices(view, lens, size)) << view;
        const Mat4 singular = with(lens, 2, kind == PerspectiveProjection ? 3 : 2, 0);
        for (const Mat4& projection : {Mat4(Mat4::Zero()), Mat4(-lens), singular, with(lens, 0, 0, 0),
                                       with(lens, 1, 1, -1), HostView::projectionOf(kind, {-1, -1, 2, 2}, 100, 1)})
            EXPECT_FALSE(Camera::fromMatrices(identity, projection, size)) << projection;
    }
}

}  // namespace
}  // namespace grip3d::test
