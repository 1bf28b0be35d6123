#include "ModelFiles.h"

#include <QDir>

namespace grip3d::files {
namespace {

using SharedModels = FolderTest;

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
    const Figures published[] = {
        {"featuretype.STL", 3476, 1, {5, 2.5, 1.375}},         {"angle_block.STL", 704, 1, {1.339, 1, 1.352}},
        {"multibody.stl", 32, 2, {0.636, 1.088, 0.340}},       {"negative_indices.obj", 12, 1, {2, 2, 2}},
        {"fuze.ply", 1000, 1, {0.0726, 0.0735, 0.2151}, 5e-5}, {"nested.glb", 36, 3, {1.436, 3.337, 0.539}},
        {"cube_leading_space.stl", 12, 1, {2, 2, 2}},          {"half_donut_ascii.stl", 288, 1, {3, 0.5, 3}},
        {"half_donut_binary.stl", 288, 1, {3, 0.5, 3}}};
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

TEST_F(SharedModels, AFileThatVersion01SavedOpensWhole) {
    const QString path = QDir(GRIP3D_SHARED_MODELS).filePath("../saved-by-0.1/editor.glb");
    if (!QFile::exists(path))
        GTEST_SKIP() << "The shared models are not here.";
    const Model model = turnedUpright(open(path), YUp, ZUp);
    ASSERT_EQ(model.parts().size(), 4);
    EXPECT_TRUE(model.parts().first().sealed);
    EXPECT_FALSE(namesOf(model).contains(""));
    EXPECT_EQ(model.triangleCount(), 7656);
    EXPECT_LE((model.bounds().sizes() - Eigen::Vector3d(6.669, 7.75, 2.727)).norm(), 1e-3);
}

}  // namespace
}  // namespace grip3d::files
