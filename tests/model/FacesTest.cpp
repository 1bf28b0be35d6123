#include "support/Checks.h"

namespace grip3d::test {
namespace {

TEST(MeshFaces, AreTheRegionsBetweenSharpEdges) {
    const auto counts = [](const Mesh& mesh) { return std::pair(int(mesh.faceCount()), int(mesh.edgeCount())); };
    EXPECT_EQ(counts(Mesh::box({1, 2, 3})), std::pair(6, 12));
    EXPECT_EQ(counts(Mesh::cylinder(1, 2)), std::pair(3, 2));
    EXPECT_EQ(counts(Mesh::cylinder(1, 2, 6)), std::pair(8, 18));
    EXPECT_EQ(counts(Mesh::cone(1, 2)), std::pair(2, 1));
    EXPECT_EQ(counts(Mesh::sphere(1)), std::pair(1, 0));
    EXPECT_EQ(counts(Mesh::fromTriangles({{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}, {0, 1, 2, 0, 2, 3})),
              std::pair(1, 4));
    EXPECT_EQ(counts(Mesh()), std::pair(0, 0));
    EXPECT_EQ(counts(Mesh::proxy({Vec::Zero(), Vec::Ones()})), std::pair(0, 0));
    const std::vector<Vec> rim = Mesh::cylinder(1, 2).edge(0);
    ASSERT_EQ(rim.size(), 49);
    EXPECT_EQ(rim.front(), rim.back());
}

TEST(MeshFaces, DoNotDependOnOrderWindingOrSlivers) {
    Dice dice(5);
    const Mesh source = Mesh::cylinder(1, 2, 24);
    for (int round = 0; round < 30; ++round) {
        std::vector<std::array<quint32, 3>> triangles;
        for (size_t i = 0; i < source.indices().size(); i += 3) {
            std::array corners{source.indices()[i], source.indices()[i + 1], source.indices()[i + 2]};
            if (dice.oneIn(5))
                std::swap(corners[0], corners[1]);
            triangles.insert(triangles.begin() + dice.below(std::ssize(triangles) + 1), corners);
            if (dice.oneIn(20))
                triangles.push_back({corners[0], corners[1], corners[1]});
        }
        std::vector<quint32> indices;
        for (const auto& corners : triangles)
            indices.insert(indices.end(), corners.begin(), corners.end());
        const Mesh mesh = Mesh::fromTriangles(source.vertices(), indices);
        EXPECT_EQ(mesh.faceCount(), 3) << round;
        EXPECT_EQ(mesh.edgeCount(), 2) << round;
    }
}

TEST(MeshFaces, AHitNamesTheHostsTriangleAndFace) {
    const std::vector<Vec> corners{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}};
    const Mesh mesh = Mesh::fromTriangles(corners, {0, 0, 1, 0, 2, 3, 0, 1, 2}, {1, 70, 5});
    EXPECT_EQ(mesh.faceCount(), 71);
    EXPECT_EQ(mesh.edgeCount(), 5);
    Scene scene;
    scene.add(mesh);
    const Hit hit = scene.pick({{0.9, 0.1, 1}, {0, 0, -1}}).value();
    EXPECT_EQ(hit.triangle, 2);
    EXPECT_EQ(hit.face, 5);
    EXPECT_EQ(scene.pickAll({{0.1, 0.9, 1}, {0, 0, -1}}).first().face, 70);
    QString error;
    EXPECT_FALSE(Mesh::fromTriangles(corners, {0, 1, 2}, {1, 2}, &error).isValid());
    EXPECT_EQ(error, "There are 2 face ids for 1 triangles.");
}

}  // namespace
}  // namespace grip3d::test
