#include "ModelFiles.h"

#include <QDir>

namespace grip3d::files {
namespace {

class Saving : public FolderTest {
protected:
    Model reopened(const Model& model, const QString& name) const {
        QString error = "stale";
        EXPECT_TRUE(saveModel(model, pathOf(name), &error));
        EXPECT_EQ(error.toStdString(), "");
        return open(pathOf(name));
    }

    QString failure(const Model& model, const QString& name) const {
        QString error;
        EXPECT_FALSE(saveModel(model, pathOf(name), &error));
        return error;
    }

    static Model single(const Mesh& mesh, const Transform& transform = {}) {
        Model model;
        model.add({"", mesh, transform, {}});
        return model;
    }
};

TEST_F(Saving, GlbReopensAsSaved) {
    const Mesh box = Mesh::box({1, 2, 3});
    const Quat turn(Eigen::AngleAxisd(0.7, Eigen::Vector3d(1, 2, 3).normalized()));
    Model model;
    model.add({"группа \"1\"", {}, {{1e7 + 0.001, 0.1, -3}, turn, {1, -2, 3}}, QColor(1, 2, 3), Model::noParent, true});
    model.add({"twin", box, {{0, 0, 0}, turn, {-1, -1, 1}}, QColor(12, 130, 251)});
    model.add({"twin", box, {}, QColor(200, 10, 0, 77), 0});
    model.add({"", Mesh::sphere(1), {}, {}, 1});
    model.add({QString(2000, 'x'), box, {}, {}, 0});
    model.add({"empty group", {}, {}, {}, 3});

    const QList<Model::Part> parts = reopened(model, "модель 1.GLB").parts();
    ASSERT_EQ(parts.size(), model.parts().size());
    for (qsizetype i = 0; i < parts.size(); ++i) {
        SCOPED_TRACE(i);
        const Model::Part& saved = model.parts()[i];
        EXPECT_EQ(parts[i].name, saved.name);
        EXPECT_EQ(parts[i].parent, saved.parent);
        EXPECT_EQ(parts[i].color, saved.color);
        EXPECT_EQ(parts[i].sealed, saved.sealed);
        EXPECT_TRUE(parts[i].transform == saved.transform);
        EXPECT_EQ(parts[i].mesh.triangleCount(), saved.mesh.triangleCount());
        EXPECT_EQ(parts[i].mesh == parts[1].mesh, saved.mesh == box);
    }
}

TEST_F(Saving, GlbKeepsEveryShadeAndALoneEmptyName) {
    const Mesh box = Mesh::box({1, 1, 1});
    Model shades;
    for (int i = 0; i < 256; ++i)
        shades.add({"", box, {}, QColor(i, 255 - i, 0)});
    const QList<Model::Part> parts = reopened(shades, "a.glb").parts();
    for (int i = 0; i < 256; ++i)
        EXPECT_EQ(parts.at(i).color, QColor(i, 255 - i, 0));
    EXPECT_EQ(namesOf(reopened(single(box), "a.glb")), QStringList(""));
}

TEST_F(Saving, GlbKeepsTheShapeOfAMeshFarFromItsOrigin) {
    const Mesh remote = Mesh::fromTriangles({{1e7 + 0.001, 0, 0}, {1e7 + 0.101, 0, 0}, {1e7, 0.1, 0}}, {0, 1, 2});
    const Model model = reopened(single(remote), "a.glb");
    ASSERT_EQ(model.parts().size(), 1);
    EXPECT_TRUE(model.parts()[0].transform == Transform());
    EXPECT_NEAR(model.bounds().max().x(), 1e7 + 0.101, 1e-7);
}

TEST_F(Saving, StlIsPlacedAndFacesOutwardsUnderMirrors) {
    const Mesh box = Mesh::box({1, 2, 3});
    Model model;
    model.add({"mirrored", box, {{10, 0, 0}, Quat::Identity(), {-2, 1, 1}}, {}});
    model.add({"mirrored twice", box, {{5, 0, 0}, Quat::Identity(), {1, -1, 1}}, {}, 0});
    const Model result = reopened(model, "a.stl");
    EXPECT_EQ(read("a.stl").size(), 84 + 24 * 50);
    EXPECT_TRUE(result.bounds().isApprox(model.bounds()));
    const Mesh& mesh = result.parts()[0].mesh;
    const auto corner = [&](size_t i) { return mesh.vertices()[mesh.indices()[i]]; };
    double volume = 0;
    for (size_t i = 0; i < mesh.indices().size(); i += 3)
        volume += corner(i).dot(corner(i + 1).cross(corner(i + 2))) / 6;
    EXPECT_NEAR(volume, 24, 1e-9);
}

TEST_F(Saving, AFailureNamesItsCauseAndLeavesTheOldFile) {
    const Model box = single(Mesh::box({1, 1, 1}));
    EXPECT_TRUE(mentions(failure(box, "a.obj"), "not supported"));
    EXPECT_TRUE(mentions(failure(box, "no folder/a.glb"), "cannot be written"));

    write("a.glb", "old");
    write("a.stl", "old");
    Model deep = box;
    for (qsizetype parent = 0; parent < 256; ++parent)
        deep.add({"", {}, {}, {}, parent});
    EXPECT_TRUE(mentions(failure(deep, "a.glb"), "256 levels"));
    EXPECT_TRUE(mentions(failure(Model(), "a.glb"), "no triangles"));
    const Model vast = single(Mesh::box({1e9, 1, 1}), {{0, 0, 0}, Quat::Identity(), {1e9, 1, 1}});
    EXPECT_TRUE(mentions(failure(vast, "a.stl"), "1e15"));
    EXPECT_EQ(read("a.glb") + read("a.stl"), "oldold");
    EXPECT_EQ(QDir(pathOf("")).entryList(QDir::Files), QStringList({"a.glb", "a.stl"}));
}

}  // namespace
}  // namespace grip3d::files
