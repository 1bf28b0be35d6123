#include "support/Pictures.h"

namespace grip3d::test {
namespace {

class PictureImage : public FrontPicture {};

TEST_F(PictureImage, EqualsTheViewWithoutSelectionOrHandles) {
    const ObjectId box = scene.add(cube);
    scene.setLabel(box, "Box");
    scene.setOpacity(scene.add(Mesh::sphere(1), {{1, -1, 1}}), 0.5);
    widget.setGridVisible(true);
    lookFrom({5, -6, 4});
    const QImage plain = picture();
    scene.setSelection({box});
    widget.setTool(CombinedTool);
    const QImage selected = picture();
    EXPECT_LE(differingPixels(plain, widget.renderImage(plain.size()).convertToFormat(plain.format())), 2);
    EXPECT_EQ(differingPixels(selected, picture()), 0);
}

TEST_F(PictureImage, WorksBeforeAWidgetIsShown) {
    ManipulatorWidget hidden;
    hidden.scene()->setColor(hidden.scene()->add(cube), Qt::red);
    hidden.fitAll();
    EXPECT_EQ(hueOf(hidden.renderImage({120, 90}).pixelColor(70, 50)), 'r');
    EXPECT_FALSE(hidden.isValid());
}

TEST_F(PictureImage, HasNoSeamsBetweenTilesAndScalesItsLines) {
    widget.setSamples(0);
    scene.setPixelSize(addColored(Mesh::polyline({{-1e3, 0, 0}, {1e3, 0, 0}}), {}, Qt::red), 4);
    const QSize size(std::min(ManipulatorWidget::maxImageSide, int(driverLimit(GL_MAX_VIEWPORT_DIMS))), 602);
    const QImage image = widget.renderImage(size);
    ASSERT_EQ(image.size(), size);
    const double expected = std::min(8.0, widestLine());
    for (int x = 0; x < image.width(); x += 64) {
        int width = 0;
        for (int y = 280; y < 320; ++y)
            width += hueOf(image.pixelColor(x, y)) == 'r';
        ASSERT_NEAR(width, expected, expected > 1 ? 1 : 0) << x;
    }
}

TEST_F(PictureImage, CanHaveATransparentBackground) {
    widget.setGridVisible(true);
    addColored(cube, {{-2, 0, 0}}, Qt::red);
    scene.setOpacity(addColored(cube, {{2, 0, 0}}, Qt::blue), 0.5);
    const QImage image = widget.renderImage(widget.size(), TransparentBackground);
    const auto at = [&](double x) { return image.pixelColor(onScreen({x, 0, 0}).toPoint()); };
    EXPECT_EQ(at(0).alpha(), 0);
    EXPECT_EQ(at(-2), colorOf({-2, 0, 0}));
    EXPECT_NEAR(at(2).alpha(), 128, 3);
    EXPECT_EQ(hueOf(at(2)), 'b');
}

TEST_F(PictureImage, RefusesASizeOutOfRange) {
    for (const QSize size : {QSize(16385, 10), QSize(10, 0), QSize()})
        EXPECT_TRUE(warnsOnce("16384", [&] { EXPECT_TRUE(widget.renderImage(size).isNull()); }));
}

}  // namespace
}  // namespace grip3d::test
