// What reaches the screen while the host changes the scene or the camera.
#include "support/Background.h"
#include "support/Pictures.h"

#include <QSignalSpy>

namespace grip3d::test {
namespace {

class PictureOnScreen : public PictureTest {
protected:
    PictureOnScreen() { waitForFirstFrames(widget); }

    /// Unlike picture(), it reads what a paint event has drawn.
    QImage nextFrame() {
        QImage image(widget.size() * widget.devicePixelRatioF(), QImage::Format_RGBA8888);
        QSignalSpy frames(&widget, &QOpenGLWidget::frameSwapped);
        widget.update();
        EXPECT_TRUE(frames.wait());
        widget.makeCurrent();
        widget.context()->functions()->glReadPixels(0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE,
                                                    image.bits());
        widget.doneCurrent();
        return image.transformed(QTransform::fromScale(1, -1)).convertToFormat(m_format);
    }
    void addHeavyTorus() {
        widget.setSamples(0);
        addColored(Mesh::torus(3, 1, 400), {}, Qt::red);
        nextFrame();
        finishBackgroundWork();
    }

private:
    // The order of the channels depends on the kind of context.
    QImage::Format m_format = picture().format();
};

TEST_F(PictureOnScreen, IsNotDrawnForDataOrAName) {
    const ObjectId object = addColored(cube, {}, Qt::red);
    waitForFirstFrames(widget);
    QSignalSpy frames(&widget, &QOpenGLWidget::frameSwapped);
    scene.setData(object, 7);
    scene.setName(object, "Bolt");
    EXPECT_FALSE(frames.wait(200));
}

TEST_F(PictureOnScreen, OfObjectsThatKeepChangingEqualsAFreshOne) {
    // As in a drag, an animated object covers the half pixel by which an edge in front overhangs it.
    widget.setDisplayStyle(ShadedStyle);
    Dice dice(191);
    const Mesh small = Mesh::box(Vec::Constant(0.2));
    QList<ObjectId> parts;
    for (int i = 0; i < 2500; ++i)
        parts.append(addColored(small, {dice.vector(4), dice.rotation()}, QColor::fromHsv(i % 360, 200, 230)));
    const auto any = [&] { return parts[dice.below(4)]; };
    const std::vector<std::function<void()>> changes{
        [&] { scene.setTransform(any(), {dice.vector(4), dice.rotation(), Vec::Constant(3)}); },
        [&] { scene.setTransform(any(), {dice.vector(4), dice.rotation(), Vec::Constant(3)}); },
        [&] { scene.setColor(any(), QColor::fromHsv(dice.below(360), 255, 255)); },
        [&] { scene.setOpacity(any(), dice.pick({0.4, 1.0})); },
        [&] { scene.setMesh(any(), Mesh::cone(0.1, 0.3, 8)); },
        [&] { scene.setVisible(any(), !dice.oneIn(3)); },
        [&] { scene.setSelection({any()}); }};
    for (int round = 0; round < 6; ++round) {
        widget.setSamples(round % 2 * 4);
        QImage shown;
        for (int step = 0; step < 7; ++step) {
            changes[dice.below(std::ssize(changes))]();
            changes[dice.below(std::ssize(changes))]();
            shown = nextFrame();
        }

        ASSERT_EQ(differingPixels(shown, wholePicture()), 0) << round;
    }
}

TEST_F(PictureOnScreen, IsSimplifiedWhileTheHostOrbitsAndWholeAfterwards) {
    addHeavyTorus();
    lookFrom({9, -10, 6});
    const QImage whole = picture();
    const auto orbit = [&](auto draw) {
        for (const double x : {7, 8, 9}) {
            lookFrom({x, -10, 6});
            draw();
        }
        return draw();
    };
    EXPECT_EQ(differingPixels(orbit([&] { return picture(); }), whole, 0), 0);
    // A busy machine may pause for long enough to end the motion.
    EXPECT_TRUE(QTest::qWaitFor([&] { return differingPixels(orbit([&] { return nextFrame(); }), whole, 0) > 2000; }));
    QTest::qWait(300);
    EXPECT_EQ(differingPixels(nextFrame(), whole, 0), 0);
}

TEST_F(PictureOnScreen, IsSimplifiedInASecondViewOfADrag) {
    addHeavyTorus();
    ManipulatorWidget second;
    second.setScene(&scene);
    second.setSamples(0);
    second.resize(400, 300);
    second.viewController()->setTime(InputTime(0));
    second.grabFramebuffer();
    scene.setSelection(scene.objects());
    type("gx1");
    const QImage moving = second.grabFramebuffer();
    second.viewController()->setTime(InputTime(1));
    EXPECT_GT(differingPixels(moving, second.grabFramebuffer(), 0), 500);
}

TEST_F(PictureOnScreen, KeepsBarsThatAreAPixelWideInMotion) {
    widget.setSamples(0);
    widget.setDisplayStyle(ShadedStyle);
    const QImage empty = picture();
    Dice dice(192);
    const Mesh bar = Mesh::cylinder(0.012, 0.6, 16);
    std::vector<Vec> vertices;
    std::vector<quint32> indices;
    for (int i = 0; i < 1000; ++i) {
        const AffineMatrix place = Transform{dice.vector(4), dice.rotation()}.matrix();
        for (const quint32 index : bar.indices())
            indices.push_back(index + quint32(vertices.size()));
        for (const Vec& vertex : bar.vertices())
            vertices.push_back(place * vertex);
    }
    addColored(Mesh::fromTriangles(vertices, indices), {}, Qt::red);
    lookFrom({10, -14, 8});
    picture();
    finishBackgroundWork();
    pressAt({5, 5}, rightButton);
    moveTo({30, 15});
    const int moving = differingPixels(picture(), empty, 20);
    release(rightButton);
    EXPECT_GT(moving, 0.9 * differingPixels(picture(), empty, 20));
}

}  // namespace
}  // namespace grip3d::test
