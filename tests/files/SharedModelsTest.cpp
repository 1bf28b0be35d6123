#include "ModelFiles.h"

#include <QDir>

namespace grip3d::files {
namespace {

using SharedModels = FolderTest;

double surfaceAreaOf(const Mesh& mesh) {
    const auto corner = [&](size_t i) { return mesh.vertices()[mesh.indices()[i]]; };
    double area = 0;
    for (size_t i = 0; i < mesh.indices().size(); i += 3)
        area += (corner(i + 1) - corner(i)).cross(corner(i + 2) - corner(i)).norm() / 2;
    return area;
}

TEST_F(SharedModels, GiveTheirPublishedFiguresAndKeepThemWhenSaved) {
    const QDir folder(GRIP3D_SHARED_MODELS);
    if (!folder.exists())
        GTEST_SKIP() << "The shared models are not here.";
    struct Figures {
        const char* file;
        qsizetype triangles, parts;
        Eigen::Vector3d size;
        double tolerance = 5e-4;
    };
    const Figures published[] = {{"featuretype.STL", 3476, 1, {5, 2.5, 1.375}},
                                 {"angle_block.STL", 704, 1, {1.339, 1, 1.352}},
                                 {"multibody.stl", 32, 2, {0.636, 1.088, 0.340}},
                                 {"negative_indices.obj", 12, 1, {2, 2, 2}},
                                 {"fuze.ply", 1000, 1, {0.0726, 0.0735, 0.2151}, 5e-5},
                                 {"nested.glb", 36, 3, {1.436, 3.337, 0.539}},
                                 {"cube_leading_space.stl", 12, 1, {2, 2, 2}},
                                 {"half_donut_ascii.stl", 288, 1, {3, 0.5, 3}},
                                 {"half_donut_binary.stl", 288, 1, {3, 0.5, 3}},
                                 {"fuze_ascii.ply", 1000, 1, {0.0726, 0.0735, 0.2151}, 5e-5}};
    for (const Figures& figures : published) {
        SCOPED_TRACE(figures.file);
        const Model original = open(folder.filePath(figures.file));
        EXPECT_EQ(original.parts().size(), figures.parts);
        ASSERT_TRUE(saveModel(original, pathOf("copy.glb")) && saveModel(original, pathOf("copy.stl")));
        for (const Model& model : {original, open(pathOf("copy.glb")), open(pathOf("copy.stl"))}) {
            EXPECT_EQ(model.triangleCount(), figures.triangles);
            EXPECT_LE((model.bounds().sizes() - figures.size).cwiseAbs().maxCoeff(), figures.tolerance);
        }
    }
}

TEST_F(SharedModels, In3mfHaveTheirSizeInMillimetres) {
    const QDir folder(GRIP3D_SHARED_MODELS);
    if (!folder.exists())
        GTEST_SKIP() << "The shared models are not here.";
    const std::tuple<const char*, qsizetype, Eigen::Vector3d> published[] = {
        {"featuretype.3MF", 2208, {127, 63.5, 34.925}},
        {"pyramids.3mf", 3276, {346.725, 163.081, 25}},
        {"components.3mf", 60, {70, 60, 30}},
        {"box_prod.3mf", 12, {10, 20, 30}},
        {"pyramid_vertexcolor.3mf", 4, {10, 10, 10}}};
    for (const auto& [file, triangles, size] : published) {
        const Model model = open(folder.filePath(file)).convertedTo(Millimeters, ZUp);
        EXPECT_EQ(model.triangleCount(), triangles) << file;
        EXPECT_LE((model.bounds().sizes() - size).norm(), 1e-3) << file;
    }
    EXPECT_FALSE(open(folder.filePath("pyramid_vertexcolor.3mf")).parts()[0].mesh.drawingData().colors.empty());
}

class SharedCases : public FolderTest {
protected:
    void SetUp() override {
        if (!m_cases.exists())
            GTEST_SKIP() << "The shared cases are not here.";
    }
    Model openCase(const char* name) const { return open(m_cases.filePath(name)); }

private:
    QDir m_cases{QDir(GRIP3D_SHARED_MODELS).filePath("../cases")};
};

TEST_F(SharedCases, KeepTheirShape) {
    EXPECT_TRUE(openCase("survey.obj").parts().at(1).mesh.bounds().sizes().isApproxToConstant(0.01, 1e-6));
    const Bounds skinned = openCase("skin-node-moved.gltf").bounds();
    EXPECT_NEAR(skinned.min().x(), 0, 1e-6);
    EXPECT_NEAR(skinned.max().x(), 1, 1e-6);
    EXPECT_NEAR(surfaceAreaOf(openCase("bent-quad.obj").parts()[0].mesh), 10, 1e-9);
    EXPECT_EQ(openCase("strip.ply").parts()[0].mesh.normals(), std::vector(4, Eigen::Vector3f(0, 0, 1)));
    EXPECT_EQ(openCase("points.ply").parts()[0].mesh.indices().size(), 3);
}

TEST_F(SharedCases, ReportStrayText) {
    for (const auto& [file, triangles] :
         {std::pair("stray-line.obj", 1), {"words-after-endfacet.stl", 4}, {"../models/fuze_ascii.ply", 1000}}) {
        EXPECT_EQ(openCase(file).triangleCount(), triangles);
        EXPECT_TRUE(mentions(openCase(file).warnings().value(0), "skipped"));
    }
}

TEST_F(SharedCases, HaveTheirColoursAndNames) {
    EXPECT_EQ(namesOf(openCase("inline-comment.obj")), QStringList{"lid"});
    EXPECT_EQ(openCase("inline-comment.obj").parts()[0].color, QColor(Qt::red));
    EXPECT_EQ(openCase("black-header.stl").parts()[0].color, QColor(Qt::green));
    EXPECT_EQ(openCase("face-colours.ply").parts()[0].color, QColor(Qt::blue));
    EXPECT_EQ(openCase("vertex-colours.gltf").parts()[0].mesh.drawingData().colors.at(0), qRgb(255, 0, 0));
}

TEST_F(SharedModels, AFileThatVersion01SavedOpensWhole) {
    const QString path = QDir(GRIP3D_SHARED_MODELS).filePath("../saved-by-0.1/editor.glb");
    if (!QFile::exists(path))
        GTEST_SKIP() << "The shared models are not here.";
    const Model model = open(path).convertedTo(Millimeters, ZUp);
    ASSERT_EQ(model.parts().size(), 4);
    EXPECT_TRUE(model.parts().first().sealed);
    EXPECT_FALSE(namesOf(model).contains(""));
    EXPECT_EQ(model.triangleCount(), 7656);
    EXPECT_LE((model.bounds().sizes() - Eigen::Vector3d(6.669, 7.75, 2.727)).norm(), 1e-3);
}

}  // namespace
}  // namespace grip3d::files
