#include "support/Pictures.h"

#include <QOpenGLFunctions>
#include <QPainter>

namespace grip3d::test {
namespace {

class PixelRatioRedraw : public PictureTest {};
class PictureRedraw : public PictureTest {};

TEST_F(PixelRatioRedraw, OfAPartEqualsThatOfTheWhole) {
    Dice dice(31);
    addColored(Mesh::box({9, 9, 0.1}), {{0, 0, -2}}, Qt::gray);
    widget.setGridVisible(true);
    widget.setViewCubeVisible(true);
    widget.setTool(CombinedTool);
    const std::array meshes{Mesh::box(Vec::Constant(0.7)), Mesh::cone(0.4, 1, 12)};
    QList<ObjectId> parts;
    for (int i = 0; i < 40; ++i)
        parts.append(addColored(meshes[i % 2], {dice.vector(4), dice.rotation()}, QColor::fromHsv(9 * i, 200, 230)));
    parts.append(addColored(Mesh::polyline({{0, 0, 0}, {1, 0, 0}, {1, 1, 1}}), {}, Qt::blue));
    parts.append(addColored(Mesh::points({{0, 0, 0}, {1, 0, 1}}), {}, Qt::green));
    scene.setPixelSize(parts.last(), 30);
    for (int i = 0; i < 4; ++i)
        scene.setOpacity(parts[i], 0.4);
    const auto any = [&] { return parts[dice.below(parts.size())]; };
    const auto overAny = [&] { return onScreen(scene.transform(any()).position); };
    const std::vector<std::function<void()>> changes{
        [&] { scene.setSelection({any()}); },
        [&] { scene.setTransform(any(), {dice.vector(4), dice.rotation()}); },
        [&] { scene.setColor(any(), Qt::white); },
        [&] { scene.setOpacity(any(), dice.pick({0.3, 1.0})); },
        [&] { scene.setTransform(parts[parts.size() - dice.pick({1, 2})], {dice.vector(4)}); },
        [&] { scene.setVisible(any(), dice.oneIn(2)); },
        [&] { moveTo(overAny()); },
        [&] { moveTo(overAny()); },
        [&] { key(Qt::Key_G); },
        [&] { key(Qt::Key_X); },
        [&] { key(Qt::Key_Return); }};
    for (int round = 0; round < 48; ++round) {
        widget.setSamples(round < 24 ? 0 : 4);
        widget.setDisplayStyle(round % 24 < 20 ? ShadedWithEdgesStyle : XRayStyle);
        widget.setSectionPlanes(round % 8 < 4 ? QList<Plane>() : QList<Plane>{{{0, 0, 1}, {0.3, -1, 1}}});
        for (int step = 0; step < 4; ++step) {
            picture();
            changes[dice.below(std::ssize(changes))]();
        }
        const QImage patched = picture();
        ASSERT_EQ(differingPixels(patched, wholePicture()), 0) << round;
    }
}

TEST_F(PictureRedraw, FollowsThePhaseOfASpinningGroup) {
    const ObjectId group = scene.add(Mesh());
    addColored(cube, {{2, 0, 0}}, Qt::red, group);
    lookFrom({0, -12, 0});
    scene.setTime(0);
    scene.setSpin(group, Vec::UnitY(), 1);
    EXPECT_EQ(hueAt({2, -1, 0}), 'r');
    scene.setSpin(group, Vec::UnitY(), 1, pi);
    EXPECT_EQ(hueAt({-2, -1, 0}), 'r');
}

TEST_F(PictureRedraw, LeavesNoTraceOfAPainter) {
    const QImage plain = picture();
    QPainter(&widget).fillRect(10, 10, 50, 50, Qt::red);
    EXPECT_EQ(differingPixels(plain, picture(), 0), 0);
}

TEST_F(PictureRedraw, LeavesNoTraceOfASubclass) {
    struct Flashing : ManipulatorWidget {
        void paintGL() override {
            ManipulatorWidget::paintGL();
            context()->functions()->glClearColor(1, 0, 0, 1);
            context()->functions()->glClear(flash);
        }
        GLbitfield flash = 0;
    } view;
    const QImage plain = view.grabFramebuffer();
    view.flash = GL_COLOR_BUFFER_BIT;
    EXPECT_EQ(view.grabFramebuffer().pixelColor(5, 5), QColor(Qt::red));
    view.flash = 0;
    EXPECT_EQ(differingPixels(plain, view.grabFramebuffer(), 0), 0);
}

TEST_F(PictureRedraw, MissesNoObjectOfALargeDraw) {
    widget.setProjection(OrthographicProjection);
    lookFrom({0, -50, 0});
    const Mesh shared = Mesh::sphere(0.8, 16);
    for (int x = -12; x < 12; ++x) {
        for (int z = -9; z < 9; ++z)
            addColored(x % 2 ? shared : Mesh::sphere(0.8, 16), {{2.0 * x, 0, 2.0 * z}}, Qt::red);
    }
    const QImage image = picture();
    for (const ObjectId object : scene.objects())
        ASSERT_EQ(hueOf(image.pixelColor((onScreen(scene.transform(object).position) * pixelRatio()).toPoint())), 'r')
            << object;
}

}  // namespace
}  // namespace grip3d::test
