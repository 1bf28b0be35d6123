#include "support/Checks.h"

namespace grip3d::test {
namespace {

const std::vector<Vec> oneTriangle{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};

TEST(Mesh, BadDataIsRefusedWithItsCause) {
    const auto causeOf = [](const std::vector<Vec>& vertices, const std::vector<quint32>& indices) {
        QString error;
        const Mesh mesh = Mesh::fromTriangles(vertices, indices, &error);
        EXPECT_FALSE(mesh.isValid());
        Scene scene;
        EXPECT_TRUE(warnsOnce("Scene::add", [&] { EXPECT_EQ(scene.add(mesh), 0); }));
        EXPECT_TRUE(scene.objects().isEmpty());
        return error.toStdString();
    };
    using testing::HasSubstr;
    EXPECT_THAT(causeOf(oneTriangle, {}), HasSubstr("no triangles"));
    EXPECT_THAT(causeOf(oneTriangle, {0, 1}), HasSubstr("multiple of three"));
    EXPECT_THAT(causeOf(oneTriangle, {0, 1, 3}), HasSubstr("out of range"));
    EXPECT_THAT(causeOf(oneTriangle, {0, 1, 1}), HasSubstr("zero area"));
    EXPECT_THAT(causeOf({{0, 0, 0}, {1, 0, 0}, {0, qQNaN(), 0}}, {0, 1, 2}), HasSubstr("finite"));
    EXPECT_THAT(causeOf({{0, 0, 0}, {1, 0, 0}, {0, 1e300, 0}}, {0, 1, 2}), HasSubstr("1e15"));
    EXPECT_TRUE(warnsOnce("Mesh::box", [] { EXPECT_FALSE(Mesh::box({1, 0, 1}).isValid()); }));
}

TEST(Mesh, TheEmptyOneIsValid) {
    EXPECT_TRUE(Mesh().isValid());
    EXPECT_EQ(Mesh().triangleCount(), 0);
}

TEST(Mesh, KeepsSharpEdgesAndSmoothsTheRest) {
    const Mesh cylinder = Mesh::cylinder(1, 2, 48);
    std::vector<Vec> soup;
    std::vector<quint32> indices;
    for (const quint32 index : cylinder.indices()) {
        indices.push_back(quint32(soup.size()));
        soup.push_back(cylinder.vertices()[index]);
    }
    const Mesh mesh = Mesh::fromTriangles(soup, indices);
    // Each rim vertex once for the wall and once for the cap, and the two centres.
    ASSERT_EQ(mesh.vertices().size(), 4 * 48 + 2);
    const std::vector<Eigen::Vector3f> normals = mesh.normals();
    for (size_t i = 0; i < normals.size(); ++i) {
        const Vec& at = mesh.vertices()[i];
        const Vec expected = std::abs(normals[i].z()) > 0.5F ? Vec(0, 0, at.z()) : Vec(at.x(), at.y(), 0);
        EXPECT_TRUE(isNear(normals[i].cast<double>(), expected, 0.01));
    }
}

TEST(Mesh, TheTipOfAConeIsShadedLikeItsSides) {
    const Mesh cone = Mesh::cone(1, 2);
    const std::vector<Eigen::Vector3f> normals = cone.normals();
    const std::vector<quint32>& indices = cone.indices();
    for (size_t i = 0; i < indices.size(); ++i)
        EXPECT_GT(normals[indices[i]].dot(normals[indices[i / 3 * 3]]), std::cos(8 * M_PI / 180)) << i;
}

TEST(Mesh, OfAnySizeAndPlaceIsPickedExactly) {
    for (const double size : {1e-6, 1.0, 1e9}) {
        for (const Mesh& mesh : {Mesh::box(Vec::Constant(2 * size)), Mesh::cylinder(size, 2 * size)}) {
            Scene scene;
            scene.add(mesh);
            const auto hit = scene.pick({Vec(0.3, 0.2, 9) * size, -Vec::UnitZ()});
            ASSERT_TRUE(hit);
            EXPECT_TRUE(isNear(hit->point / size, {0.3, 0.2, 1}, 1e-12));
            EXPECT_TRUE(isNear(hit->normal, Vec::UnitZ()));
        }
    }
}

TEST(Mesh, SurvivesRandomTriangles) {
    Dice dice(2);
    for (int round = 0; round < 200; ++round) {
        // A coarse lattice makes twins, slivers and edges with many faces.
        std::vector<Vec> vertices(30);
        std::generate(vertices.begin(), vertices.end(), [&] { return Vec(dice.vector(2).array().round()); });
        std::vector<quint32> indices(size_t(3 * (5 + dice.below(60))));
        std::generate(indices.begin(), indices.end(), [&] { return quint32(dice.below(30)); });
        const Mesh mesh = Mesh::fromTriangles(vertices, indices);
        ASSERT_EQ(mesh.indices().size(), indices.size());
        for (size_t i = 0; i < indices.size(); ++i)
            ASSERT_EQ(mesh.vertices()[mesh.indices()[i]], vertices[indices[i]]);
        for (const Eigen::Vector3f& normal : mesh.normals())
            ASSERT_NEAR(normal.norm(), 1, 1e-5);
    }
}

}  // namespace
}  // namespace grip3d::test
