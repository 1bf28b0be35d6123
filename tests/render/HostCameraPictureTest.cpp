// Drawing through a host's camera, which has roll, an off-centre lens and non-square pixels.
#include "support/HostView.h"
#include "support/Pictures.h"

namespace grip3d::test {
namespace {

class PictureThroughHostCamera : public PictureTest {
protected:
    void nextView(int index, const Vec& target = Vec::Zero()) {
        const Projection kind = index % 2 ? OrthographicProjection : PerspectiveProjection;
        host = HostView::random(dice, kind, target + Vec(3, -4, 14), target, widget.size());
        controller.setCamera(host.camera());
    }
    QColor pixelOf(const QImage& image, QPointF position) const {
        const QPointF pixel = position * image.width() / widget.width();
        return image.pixelColor(int(pixel.x()), int(pixel.y()));
    }
    /// Returns whether any pixel next to `position` differs.
    bool differsNear(const QImage& a, const QImage& b, QPointF position) const {
        const QRect area((position * a.width() / widget.width()).toPoint() - QPoint(1, 1), QSize(2, 2));
        return differingPixels(a.copy(area), b.copy(area), 10) > 0;
    }

    Dice dice{25};
    HostView host{Mat4::Identity(), Mat4::Identity(), {}};
};

TEST_F(PictureThroughHostCamera, ObjectsAreDrawnWhereTheyProjectUpToTheEdges) {
    const ObjectId ball = addColored(Mesh::sphere(1), {}, Qt::red);
    for (int i = 0; i < 6; ++i) {
        nextView(i);
        const double depth = camera().depthOf(Vec::Zero());
        const double radius = 16 * camera().pixelSizeAt(depth);
        // The first is in the middle. The centres of the others lie just outside the viewport.
        for (const QPointF& place : {QPointF(200, 150), {-2, 40}, {403, 260}, {60, -2}, {350, 303}}) {
            const Vec center = camera().unproject(place, depth);
            scene.setTransform(ball, {center, Quat::Identity(), Vec::Constant(radius)});
            const QImage image = picture();
            const QPointF at = host.project(center);
            const QPointF inside(std::clamp(at.x(), 1.0, 400.0), std::clamp(at.y(), 1.0, 300.0));
            EXPECT_EQ(hueOf(pixelOf(image, inside)), 'r') << i << ' ' << place.x();
            EXPECT_EQ(hueOf(pixelOf(image, {100, 150})), '-');
        }
    }
}

TEST_F(PictureThroughHostCamera, AVastFloorFillsTheViewportAndEndsAtItsEdge) {
    addColored(Mesh::box({1e7, 1e7, 0.02}), {{0, 0, -0.01}}, Qt::blue);
    for (int i = 0; i < 6; ++i) {
        nextView(i, {1e6, 2e6, 0});
        const QImage filled = picture();
        for (const QPointF& corner : {QPointF(0, 0), {400, 0}, {0, 300}, {400, 300}}) {
            if (camera().rayAt(corner).direction.z() < -0.01) {
                EXPECT_EQ(hueOf(pixelOf(filled, corner)), 'b') << i;
            }
        }
        const Vec edge(-5e6, 2e6, 0);
        nextView(i, edge);
        const QImage ending = picture();
        EXPECT_EQ(hueOf(pixelOf(ending, host.project(edge + Vec(0.2, 1, 0)))), 'b') << i;
        EXPECT_NE(hueOf(pixelOf(ending, host.project(edge + Vec(-0.2, 1, 0)))), 'b') << i;
    }
}

TEST_F(PictureThroughHostCamera, TheGridsAxesLieOnTheWorldsAxes) {
    Theme theme = widget.theme();
    theme.grid = Qt::transparent;
    widget.setTheme(theme);
    for (int i = 0; i < 6; ++i) {
        nextView(i);
        widget.setGridVisible(false);
        const QImage bare = picture();
        widget.setGridVisible(true);
        const QImage grid = picture();
        for (const Vec& point : {Vec(1.2, 0, 0), Vec(-1.2, 0, 0), Vec(0, 1.2, 0), Vec(0, -1.2, 0)}) {
            EXPECT_TRUE(differsNear(bare, grid, host.project(point))) << i;
            EXPECT_FALSE(differsNear(bare, grid, host.project(point + Vec(0.3, 0.3, 0)))) << i;
        }
    }
}

TEST_F(PictureThroughHostCamera, AGuideRunsFromEdgeToEdge) {
    scene.setSelection({addBox(Vec::Zero(), Vec::Constant(0.2))});
    for (int i = 0; i < 6; ++i) {
        nextView(i);
        moveTo({200, 150});
        type("g");
        const QImage bare = picture();
        type("x");
        const QImage guided = picture();
        key(Qt::Key_Escape);
        for (const double sense : {-1.0, 1.0}) {
            QPointF last;
            const auto at = [&](int step) { return host.project({step * 0.05 * sense, 0, 0}); };
            for (int step = 0; step < 240 && QRectF(3, 3, 395, 230).contains(at(step)); ++step)
                last = at(step);
            EXPECT_TRUE(differsNear(bare, guided, last)) << i << ' ' << sense;
        }
    }
}

}  // namespace
}  // namespace grip3d::test
