#include "support/Checks.h"
#include "support/Shapes.h"

namespace grip3d::test {
namespace {

TEST(MeshFromSource, ReadsInterleavedFloatsAndDoublesAlike) {
    const std::array<float, 12> floats{0, 0, 0, 9, 2, 0, 0, 9, 0, 3, 0, 9};
    const std::array<double, 9> doubles{0, 0, 0, 2, 0, 0, 0, 3, 0};
    const Mesh mesh = Mesh::fromSource({Positions(floats.data(), 3, 4)});
    EXPECT_EQ(mesh.vertices(), Mesh::fromSource({Positions(doubles.data(), 3)}).vertices());
    EXPECT_EQ(mesh.bounds().max(), Vec(2, 3, 0));
}

TEST(MeshFromSource, NamesAnAttributeOfTheWrongLength) {
    const Square square;
    const std::vector<QRgb> three(3);
    QString error;
    EXPECT_FALSE(
        Mesh::fromSource({.positions = square.positions, .indices = square.indices, .vertexColors = three}, &error)
            .isValid());
    EXPECT_EQ(error, "There are 3 colours for 4 vertices.");
    Mesh::fromSource({square.positions}, &error);
    EXPECT_EQ(error, "The number of vertices, 4, is not a multiple of 3.");
    Mesh::fromSource({.positions = square.positions, .indices = square.indices, .material = {quarteredImage()}},
                     &error);
    EXPECT_EQ(error, "There is a texture, but there are no texture coordinates.");
    EXPECT_TRUE(warnsOnce("two points", [] { EXPECT_FALSE(Mesh::polyline({{0, 0, 0}}).isValid()); }));
    EXPECT_FALSE(
        Mesh::fromSource({.positions = square.positions, .indices = three, .primitive = Primitive::Lines}, &error)
            .isValid());
    EXPECT_EQ(error, "The number of indices, 3, is not a multiple of two.");
}

TEST(MeshFromSource, KeepsEachCornersAttributesWhateverIsWelded) {
    Dice dice(8);
    const Mesh plain = Mesh::torus(2, 0.5, 12);
    std::vector<Vec> positions;
    std::vector<QRgb> colors;
    for (const quint32 index : plain.indices()) {
        positions.push_back(plain.vertices()[index]);
        colors.push_back(qRgba(dice.below(256), dice.below(256), 0, dice.below(256)));
    }
    const Mesh mesh = Mesh::fromSource({.positions = positions, .vertexColors = colors});
    EXPECT_EQ(mesh.vertices().size(), plain.vertices().size());
    const DrawingData data = mesh.drawingData();
    ASSERT_EQ(data.indices.size(), positions.size());
    for (size_t corner = 0; corner < positions.size(); ++corner) {
        ASSERT_EQ(data.positions[data.indices[corner]], positions[corner]);
        ASSERT_EQ(data.colors[data.indices[corner]], colors[corner]);
    }
}

TEST(MeshFromSource, RefusesBadOpacityAndPixelSize) {
    Scene scene;
    const ObjectId object = scene.add(Mesh::points({{0, 0, 0}}));
    for (const double bad : {-1.0, 65.0, qQNaN()}) {
        EXPECT_TRUE(warnsOnce("setOpacity", [&] { scene.setOpacity(object, bad); }));
        EXPECT_TRUE(warnsOnce("setPixelSize", [&] { scene.setPixelSize(object, bad); }));
    }
    EXPECT_EQ(std::pair(scene.opacity(object), scene.pixelSize(object)), std::pair(1.0, 2.0));
}

}  // namespace
}  // namespace grip3d::test
