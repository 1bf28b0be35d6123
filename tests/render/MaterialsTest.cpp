#include "support/Pictures.h"
#include "support/Shapes.h"

#include <grip3d/SceneEditor.h>

namespace grip3d::test {
namespace {

class PictureMaterials : public FrontPicture {
protected:
    Square square;
};
class PictureTransparency : public FrontPicture {};

TEST_F(PictureMaterials, ShowATextureUprightWithItsAlpha) {
    square.material.texture = quarteredImage();
    square.material.wrapX = Material::Wrap::Clamp;
    for (const Material::Alpha alpha : {Material::Alpha::Blend, Material::Alpha::Mask, Material::Alpha::Ignore}) {
        scene.clear();
        square.material.alpha = alpha;
        scene.add(square.mesh());
        EXPECT_EQ(widthAt({1, 0, -0.5}) == 0, alpha != Material::Alpha::Ignore);
        EXPECT_EQ(hueAt({-0.5, 0, 0.5}), 'r');
        EXPECT_EQ(hueAt({0.5, 0, 0.5}), 'g');
        EXPECT_EQ(hueAt({-0.5, 0, -0.5}), 'b');
        EXPECT_EQ(colorOf({0.5, 0, -0.5}) == background, alpha != Material::Alpha::Ignore);
    }
}

TEST_F(PictureMaterials, OfTheManualShowAColourScale) {
    const std::vector<float> xyz{0, 0, 0, 2, 0, 0, 0, 0, 2};
    const std::vector<QRgb> stress{qRgb(0, 0, 255), qRgb(0, 255, 0), qRgb(255, 0, 0)};
    grip3d::MeshSource source;
    source.positions = {xyz.data(), xyz.size() / 3};
    source.vertexColors = stress;
    scene.add(grip3d::Mesh::fromSource(source));

    EXPECT_EQ(hueAt({0.1, 0, 0.1}), 'b');
    EXPECT_EQ(hueAt({0.1, 0, 1.8}), 'r');
}

TEST_F(PictureMaterials, HaveNoFringeWhereATextureTurnsClear) {
    addColored(Mesh::box({6, 2, 6}), {{0, 1, 0}}, Qt::white);
    const QImage plain = picture();
    square.material.texture = QImage(4, 4, QImage::Format_ARGB32);
    square.material.texture.fill(Qt::transparent);
    square.material.texture.setPixelColor(1, 1, Qt::white);
    for (const Material::Alpha alpha : {Material::Alpha::Blend, Material::Alpha::Mask}) {
        square.material.alpha = alpha;
        scene.add(square.mesh());
        EXPECT_EQ(differingPixels(plain, picture()), 0);
    }
}

TEST_F(PictureMaterials, TakeColoursThatAllLackAlphaAsOpaque) {
    square.vertexColors.assign(4, 0xff0000);
    scene.add(square.mesh());
    EXPECT_EQ(hueAt(Vec::Zero()), 'r');
}

TEST_F(PictureMaterials, GiveTheSameColourFromAnObjectATextureOrVertices) {
    const QColor color(40, 120, 200);
    addColored(square.mesh(), {{-2.5, 0, 0}}, color);
    square.vertexColors.assign(4, color.rgb());
    scene.add(square.mesh());
    square.vertexColors.clear();
    square.material.texture = QImage(3, 3, QImage::Format_RGB888);
    square.material.texture.fill(color);
    scene.add(square.mesh(), {{2.5, 0, 0}});
    for (const double x : {0.0, 2.5}) {
        EXPECT_NEAR(colorOf({x, 0, 0}).red(), colorOf({-2.5, 0, 0}).red(), 2);
        EXPECT_NEAR(colorOf({x, 0, 0}).blue(), colorOf({-2.5, 0, 0}).blue(), 2);
    }
}

TEST_F(PictureMaterials, MixVertexColoursInLinearSpace) {
    square.vertexColors = {qRgb(255, 0, 0), qRgb(0, 255, 0), qRgb(0, 255, 0), qRgb(255, 0, 0)};
    scene.add(square.mesh());
    EXPECT_NEAR(colorOf(Vec::Zero()).red(), 188 * 0.92, 8);
}

TEST_F(PictureMaterials, KeepTriangleColoursApartWithoutSplittingTheFace) {
    square.triangleColors = {qRgb(255, 0, 0), qRgb(0, 0, 255)};
    const Mesh mesh = square.mesh();
    scene.add(mesh);
    EXPECT_EQ(hueAt({0.1, 0, -0.1}), 'r');
    EXPECT_EQ(hueAt({-0.1, 0, 0.1}), 'b');
    EXPECT_EQ(mesh.vertices().size(), 4);
    EXPECT_EQ(mesh.faceOf(0), mesh.faceOf(1));
}

TEST_F(PictureMaterials, ShadeWithGivenNormals) {
    square.normals = {{-1, -1, 0}, {3, -1, 0}, {3, -1, 0}, {-1, -1, 0}};
    scene.add(square.mesh());
    EXPECT_GT(colorOf({-0.9, 0, 0}).value(), colorOf({0.9, 0, 0}).value() + 30);
}

TEST_F(PictureMaterials, DrawAndPickASingleSidedSurfaceFromItsFrontOnly) {
    square.material.singleSided = true;
    const ObjectId object = addColored(square.mesh(), {}, Qt::red);
    for (const double mirror : {1.0, -1.0}) {
        scene.setTransform(object, {.scale = {mirror, 1, 1}});
        for (const double y : {-10.0, 10.0}) {
            lookFrom({0, y, 0});
            EXPECT_EQ(hueAt(Vec::Zero()) == 'r', y < 0);
            EXPECT_EQ(widget.viewController()->pickAt(onScreen(Vec::Zero())).has_value(), y < 0);
        }
    }
}

TEST_F(PictureMaterials, ScaleATextureThatIsTooLargeWithAMessage) {
    square.material.texture = QImage(70'000, 1, QImage::Format_RGB32);
    square.material.texture.fill(Qt::green);
    scene.add(square.mesh());
    EXPECT_TRUE(warnsOnce("too large", [&] { EXPECT_EQ(hueAt(Vec::Zero()), 'g'); }));
}

TEST_F(PictureTransparency, BlendsOverWhatIsBehindAndIsHiddenByWhatIsInFront) {
    const ObjectId glass = addColored(cube, {}, Qt::red);
    const QColor opaque = colorOf(Vec::Zero());
    SceneEditor(&scene, &undoStack).setOpacity({glass}, 0.25);
    EXPECT_NEAR(colorOf(Vec::Zero()).green(), 0.75 * background.green() + 0.25 * opaque.green(), 3);
    const ObjectId wall = addColored(Mesh::box({1, 0.1, 1}), {{0, -3, 0}}, Qt::blue);
    EXPECT_LT(colorOf(Vec::Zero()).red(), 30);
    scene.setTransform(wall, {});
    EXPECT_GT(colorOf(Vec::Zero()).red(), 55);
    EXPECT_GT(colorOf(Vec::Zero()).blue(), 150);
    undoStack.undo();
    EXPECT_EQ(colorOf(Vec::Zero()), opaque);
}

TEST_F(PictureTransparency, IsInheritedAndLetsTheNearestLayerDominate) {
    const ObjectId group = scene.add(Mesh());
    addColored(cube, {{0, -2, 0}}, Qt::red, group);
    addColored(cube, {{0, 2, 0}}, Qt::blue, group);
    scene.setOpacity(group, 0.6);
    EXPECT_GT(colorOf(Vec::Zero()).green(), 40);
    EXPECT_GT(colorOf(Vec::Zero()).red(), colorOf(Vec::Zero()).blue());
    lookFrom({0, 10, 0});
    EXPECT_LT(colorOf(Vec::Zero()).red(), colorOf(Vec::Zero()).blue());
}

TEST_F(PictureTransparency, LetsSnappingReachWhatShowsThrough) {
    const ObjectId part = scene.add(cube);
    const ObjectId stock = scene.add(Mesh::box({6, 6, 6}));
    const auto snapped = [&](const Vec& nearby) {
        return manipulator.snapAt(onScreen(nearby), SnapToVertices | SnapToFaces)
            .value_or(Snap{Snap::Kind::Grid, Vec::Zero()})
            .object;
    };
    EXPECT_EQ(snapped({1, 0, 1}), stock);
    widget.setDisplayStyle(XRayStyle);
    EXPECT_EQ(snapped({1, 0, 1}), part);
    widget.setDisplayStyle(ShadedStyle);
    scene.setOpacity(stock, 0.25);
    EXPECT_EQ(std::pair(snapped({1, 0, 1}), snapped({0, 0, 0})), std::pair(part, stock));
    scene.setPickable(stock, false);
    EXPECT_EQ(std::pair(snapped({0, 0, 0}), snapped({2, 0, 0})), std::pair(part, stock));
    scene.setOpacity(stock, 0);
    EXPECT_EQ(snapped({2.95, 0, 2.95}), 0);
}

TEST_F(PictureTransparency, DoesNotPopAsTheCameraTurns) {
    scene.setOpacity(addColored(Mesh::sphere(2.5), {{0.3, 0, 0}}, Qt::red), 0.5);
    scene.setOpacity(addColored(Mesh::sphere(1.2), {{-0.3, 0, 0}}, Qt::blue), 0.5);
    std::optional<int> before;
    for (int angle = 0; angle < 360; angle += 15) {
        lookFrom(turn(angle * degree, Vec::UnitZ()) * Vec(0, -10, 0));
        const int blue = colorOf(Vec::Zero()).blue();
        EXPECT_NEAR(blue, std::exchange(before, blue).value_or(blue), 6) << angle;
    }
}

TEST_F(PictureTransparency, CoversAnObjectThatIsDraggedBehindIt) {
    scene.setOpacity(addColored(Mesh::box({2, 0.1, 2}), {{2, -3, 0}}, Qt::red), 0.5);
    scene.setSelection({addColored(cube, {{-2, 0, 0}}, Qt::blue)});
    moveTo({5, 5});
    picture();
    type("gx4");
    const QColor dragged = colorOf({2.5, 0, 0.5});
    key(Qt::Key_Return);
    EXPECT_GT(dragged.red(), 120);
    EXPECT_EQ(colorOf({2.5, 0, 0.5}), dragged);
}

}  // namespace
}  // namespace grip3d::test
