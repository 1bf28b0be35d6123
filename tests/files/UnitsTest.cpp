#include "files/ModelFiles.h"
#include "support/Parts.h"

namespace grip3d::files {
namespace {

using test::Vec;
using FileUnits = FolderTest;

TEST_F(FileUnits, OfGltfAreMetresWithYUpAndThoseOfStlAreUnknown) {
    ManipulatorWidget view;
    const Model gltf = load("a.gltf", textGltf());
    EXPECT_TRUE(isRectangle(gltf));
    const ObjectId converted = view.addModel(gltf).first();
    EXPECT_TRUE(test::isNear(view.scene()->boundsOf({converted}).sizes(), {2500, 0, 1500}, 1e-3));
    EXPECT_EQ(view.scene()->transform(converted).scale, Vec::Ones());
    EXPECT_TRUE(
        test::isNear(view.scene()->boundsOf(view.addModel(load("a.stl", textStl))).sizes(), {2.5, 1.5, 0}, 1e-6));
}

TEST_F(FileUnits, SurviveTheRoundTripOfTheManual) {
    ManipulatorWidget widget;
    const QString path = write("a.gltf", textGltf()), copy = pathOf("copy.glb");
    QString error;
    if (const std::optional<grip3d::Model> model = grip3d::loadModel(path, &error))
        widget.addModel(*model);
    grip3d::saveModel(widget.toModel(), copy, &error);

    EXPECT_TRUE(isRectangle(open(copy).convertedTo(Meters, YUp)));
}

TEST_F(FileUnits, ThatAreUnknownStayUnknownInAGlb) {
    ASSERT_TRUE(saveModel(load("a.stl", textStl), pathOf("a.glb")));
    EXPECT_FALSE(open(pathOf("a.glb")).upAxis() || open(pathOf("a.glb")).metersPerUnit());
}

TEST_F(FileUnits, ConvertSlidersAndLimitsAndKeepMeshesShared) {
    Model model;
    model.setLengthUnit(Inches);
    const Mesh box = Mesh::box({1, 2, 3});
    Model::Part slider{"slider", box, {{1, 0, 0}}, {}};
    slider.joint = Joint{Joint::Kind::Slider, Vec::UnitX(), -1, 2};
    slider.jointValue = 1;
    Model::Part limited{"limited", box, {{0, 2, 0}}, {}, model.add(slider)};
    limited.limits.positionRange = {Vec(-1, -qInf(), 0), Vec(1, 2, 0)};
    model.add(limited);
    const QList<Model::Part> parts = model.convertedTo(Centimeters, YUp).parts();
    EXPECT_DOUBLE_EQ(parts[0].joint->maximum, 5.08);
    EXPECT_DOUBLE_EQ(parts[0].jointValue, 2.54);
    EXPECT_DOUBLE_EQ(parts[1].limits.positionRange.max().y(), 5.08);
    EXPECT_TRUE(test::isNear(parts[1].transform.position, {0, 5.08, 0}));
    EXPECT_TRUE(parts[0].mesh == parts[1].mesh);
    EXPECT_TRUE(test::isNear(parts[1].mesh.bounds().sizes(), {2.54, 5.08, 7.62}));
}

TEST_F(FileUnits, OfASavedGlbAreRightElsewhereAndReopenBitForBit) {
    ManipulatorWidget view;
    const Transform placed{{0.1, 1.0 / 3, 7}, test::turn(0.3, Vec::UnitZ())};
    view.scene()->add(Mesh::box({40, 20, 10}), placed);
    ASSERT_TRUE(saveModel(view.toModel(), pathOf("a.glb")));
    const Model reopened = open(pathOf("a.glb"));
    ASSERT_EQ(reopened.parts().size(), 1);
    EXPECT_EQ(reopened.convertedTo(Millimeters, ZUp).parts()[0].transform, view.toModel().parts()[0].transform);
    EXPECT_EQ(turnedUpright(reopened, fileUpAxis("a.glb").value(), ZUp).parts()[0].transform.position, placed.position);

    const Model elsewhere = load("b.glb", replaced(read("a.glb"), "\"Grip3D\"", "\"Others\""));
    EXPECT_TRUE(test::isNear(elsewhere.bounds().center(), Vec(0.1, 7, -1.0 / 3) / 1000));
    EXPECT_NEAR(elsewhere.bounds().sizes().y(), 0.01, 1e-9);
}

}  // namespace
}  // namespace grip3d::files
