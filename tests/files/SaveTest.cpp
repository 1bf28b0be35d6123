#include "ModelFiles.h"
#include "support/FullDisk.h"
#include "support/Parts.h"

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

    /// One mesh that no shift of the origin brings within single precision.
    static Mesh twoDistantBalls() {
        const Mesh ball = Mesh::sphere(2);
        std::vector<Eigen::Vector3d> vertices;
        std::vector<quint32> indices;
        for (const double side : {-1e7, 1e7}) {
            for (const quint32 index : ball.indices()) {
                indices.push_back(quint32(vertices.size()));
                vertices.emplace_back(ball.vertices()[index] + Eigen::Vector3d::Constant(side));
            }
        }
        return Mesh::fromTriangles(vertices, indices);
    }
};

TEST_F(Saving, GlbKeepsJointsAndFaceIds) {
    Scene scene;
    const Mesh box = Mesh::box({1, 2, 3});
    const ObjectId door =
        scene.add(Mesh::fromTriangles(box.vertices(), box.indices(), {9, 9, 4, 4, 0, 0, 1, 1, 2, 2, 3, 7}));
    const Joint joint{Joint::Kind::Hinge, {0, 1, 1}, -qInf(), 900};
    scene.setJoint(door, joint);
    scene.setJointValue(door, 400);
    const ObjectId copy = scene.add(reopened(scene.toModel({door}), "door.glb")).first();
    EXPECT_EQ(scene.joint(copy), joint);
    EXPECT_EQ(scene.jointValue(copy), 400);
    scene.setJointValue(copy, 0);
    EXPECT_TRUE(scene.worldMatrix(copy).matrix().isIdentity(1e-12));
    for (qsizetype i = 0; i < box.triangleCount(); ++i)
        EXPECT_EQ(scene.mesh(copy).faceOf(i), scene.mesh(door).faceOf(i));
}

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

TEST_F(Saving, GlbKeepsEveryAttributeThereAndBackFromYUp) {
    Model model;
    Model::Part part = test::fullyDressedPart();
    part.parent = model.add(part);
    model.add(part);
    const Model result = turnedUpright(reopened(turnedUpright(model, ZUp, YUp), "a.glb"), YUp, ZUp);
    ASSERT_EQ(result.parts().size(), 2);
    for (const int i : {0, 1})
        test::expectSameAttributes(result.parts()[i], model.parts()[i]);
    EXPECT_EQ(result.parts()[1].transform, part.transform);
}

TEST_F(Saving, OtherProgramsSeeACorrectedPartInItsPlace) {
    Model model;
    model.add(test::fullyDressedPart());
    reopened(model, "a.glb");
    const Model plain = load("b.glb", replaced(read("a.glb"), "grip3d", "unknow"));
    EXPECT_TRUE(test::isNear(plain.matrices().last(), model.matrices().last()));
    EXPECT_FALSE(plain.parts().last().visible);
    // Likewise if one has changed the node and kept our marks.
    const Model edited = load("c.glb", replaced(read("a.glb"), R"("scale":[1,-2,3])", R"("scale":[1,-2,4])"));
    EXPECT_TRUE(test::isNear(edited.matrices().last(), model.matrices().last() * Eigen::Scaling(1.0, 1.0, 4.0 / 3)));
}

TEST_F(Saving, LimitsAllowTheSameAfterTurningUpright) {
    Limits limits;
    limits.lockedMove = ZAxis;
    limits.lockedRotation = YAxis | ZAxis;
    limits.positionRange = {Eigen::Vector3d(0, -1, 0), Eigen::Vector3d(0, 5, 0)};
    limits.rotationRange = {Eigen::Vector3d(-10, 0, 0), Eigen::Vector3d(20, 0, 0)};
    Model model;
    model.add({"", Mesh::box({1, 1, 1}), {}, {}, Model::noParent, false, true, false, limits});
    test::Stage stage;
    stage.scene.setSelection(stage.scene.add(turnedUpright(model, ZUp, YUp)));
    stage.type("rx90\n");
    EXPECT_NEAR(stage.log.motion.rotation.angle(), 20 * test::degree, 1e-12);
    stage.type("g0\t9\t-9\n");
    EXPECT_TRUE(test::isNear(stage.log.motion.translation, {0, 0, -5}));
}

TEST_F(Saving, StlHoldsOnlyWhatIsVisible) {
    Model model = single(Mesh::box({1, 1, 1}));
    const qsizetype hidden = model.add({"", {}, {}, {}, Model::noParent, false, false});
    model.add({"", Mesh::sphere(1), {}, {}, hidden});
    EXPECT_EQ(saveModelAsync(model, pathOf("a.stl")).result().error, "");
    EXPECT_EQ(open(pathOf("a.stl")).triangleCount(), 12);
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
    EXPECT_TRUE(mentions(failure(Model(), "a.stl"), "no triangles"));
    const Model vast = single(Mesh::box({1e9, 1, 1}), {{0, 0, 0}, Quat::Identity(), {1e9, 1, 1}});
    EXPECT_TRUE(mentions(failure(vast, "a.stl"), "1e15"));
    EXPECT_EQ(read("a.glb") + read("a.stl"), "oldold");
    EXPECT_EQ(QDir(pathOf("")).entryList(QDir::Files), QStringList({"a.glb", "a.stl"}));
}

#ifdef Q_OS_UNIX
TEST_F(Saving, AFullDiskLeavesTheOldFile) {
    const Model ball = single(Mesh::sphere(1));
    for (const QString name : {"a.glb", "a.stl"}) {
        reopened(ball, name);
        const qsizetype size = read(name).size();
        for (const qsizetype room : {qsizetype(0), qsizetype(100), size / 2, size - 1}) {
            write(name, "old");
            const FullDisk disk(room);
            EXPECT_TRUE(mentions(failure(ball, name), "cannot be written")) << room;
            EXPECT_EQ(read(name).left(9).toStdString(), "old");
        }
    }
    EXPECT_EQ(QDir(pathOf("")).entryList(QDir::Files).size(), 2);
}
#endif

TEST_F(Saving, StlRefusesWhatSinglePrecisionWouldDistort) {
    EXPECT_TRUE(mentions(failure(single(Mesh::sphere(2), {{1e7, 1e7, 1e7}}), "a.stl"), "too far from the origin"));
    EXPECT_TRUE(mentions(failure(single(Mesh::box({4, 4, 4}), {{1e7 + 0.3, 0, 0}}), "a.stl"), "too far"));
    EXPECT_TRUE(mentions(failure(single(twoDistantBalls()), "a.stl"), "too far"));
    EXPECT_EQ(reopened(single(Mesh::sphere(2), {{1e4, 1e4, 1e4}}), "a.stl").triangleCount(), 2208);
}

TEST_F(Saving, GlbKeepsWhatSinglePrecisionWouldDistort) {
    for (const Mesh& mesh : {twoDistantBalls(), Mesh::box({1e-50, 1e-50, 1e-50})}) {
        const Mesh result = reopened(single(mesh), "a.glb").parts().first().mesh;
        ASSERT_EQ(result.indices().size(), mesh.indices().size());
        for (size_t i = 0; i < mesh.indices().size(); ++i)
            ASSERT_EQ(result.vertices()[result.indices()[i]], mesh.vertices()[mesh.indices()[i]]);
    }
}

TEST_F(Saving, WhateverSavesReopens) {
    test::Dice dice(51);
    int saved = 0;
    for (int i = 0; i < 150; ++i) {
        const auto magnitude = [&] { return std::pow(10.0, dice.pick({0, 0, 0, 0, 9, -9, 14, -14})); };
        Model model;
        for (int part = dice.below(4); part > 0; --part) {
            const Transform transform{dice.vector(magnitude()), dice.rotation(), {magnitude(), 1, -magnitude()}};
            model.add(
                {"", dice.oneIn(3) ? Mesh() : Mesh::box({magnitude(), 1, 1}), transform, {}, model.parts().size() - 1});
        }
        for (const QString name : {"a.glb", "a.stl"}) {
            QFile::remove(pathOf(name));
            if (!saveModel(model, pathOf(name)))
                continue;
            ++saved;
            QString error;
            EXPECT_EQ(loadModel(pathOf(name), &error).value_or(Model()).triangleCount(), model.triangleCount());
            ASSERT_EQ(error.toStdString(), "") << i;
        }
    }
    EXPECT_GT(saved, 100);
}

TEST_F(Saving, AModelWithoutTrianglesIsAGlbToo) {
    EXPECT_TRUE(reopened(Model(), "a.glb").parts().isEmpty());
    const Bounds box(Eigen::Vector3d(0.1, 0, 0), Eigen::Vector3d(1, 2, 3));
    const Mesh proxy = reopened(single(Mesh::proxy(box)), "a.glb").parts().first().mesh;
    EXPECT_TRUE(proxy.bounds().isApprox(box, 0));
    EXPECT_EQ(proxy.triangleCount(), 0);
}

}  // namespace
}  // namespace grip3d::files
