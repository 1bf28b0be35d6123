// Colours, textures, normals, lines and points in OBJ, PLY and STL.
#include "files/ModelFiles.h"
#include "support/Shapes.h"

#include <QDir>

namespace grip3d::files {
namespace {

class FileAttributes : public FolderTest {
protected:
    FileAttributes() { EXPECT_TRUE(test::quarteredImage().save(pathOf("Wood Grain.png"))); }
};

TEST_F(FileAttributes, OfObjIncludeTexturesNormalsAndOpacity) {
    write("a.mtl",
          "newmtl Material #25\nKd 0 0 0\nd 0.5\nmap_Kd -s 2 2 1 -clamp on C:\\art\\wood grain.png\nnewmtl Material "
          "#26\n");
    const Model model = load("a.obj", "mtllib a.mtl\nusemtl Material #25\n" + objVertices +
                                          "vt 0.25 0.125\nvn 1 0 0\nf 1/1/1 2/1/1 3/1/1 4/1/1\n");
    const Model::Part& part = model.parts().first();
    EXPECT_EQ(part.mesh.material().texture, test::quarteredImage());
    EXPECT_EQ(part.mesh.drawingData().textureCoordinates.at(0), Eigen::Vector2f(0.5, 0.75));
    EXPECT_EQ(part.mesh.drawingData().normals.at(0), Eigen::Vector3f::UnitX());
    EXPECT_EQ(std::pair(part.opacity, part.color), std::pair(0.5, QColor()));
}

TEST_F(FileAttributes, AreNeverReadFromAnAbsolutePath) {
    ASSERT_TRUE(QDir(pathOf("")).mkdir("elsewhere"));
    write("elsewhere/red.mtl", "newmtl red\nKd 1 0 0\n");
    const auto loadWith = [&](const QString& library) {
        return load("a.obj", "mtllib " + library.toUtf8() + "\nusemtl red\n" + textObj);
    };
    EXPECT_EQ(loadWith("Elsewhere\\RED.mtl").parts()[0].color, QColor(Qt::red));
    EXPECT_FALSE(loadWith(pathOf("elsewhere/red.mtl")).parts()[0].color.isValid());
    EXPECT_TRUE(mentions(load("a.obj", "usemtl oak\n" + textObj).warnings().value(0), "oak"));
    EXPECT_TRUE(mentions(loadWith("missing.mtl").warnings().value(0), "missing.mtl"));
}

TEST_F(FileAttributes, OfObjIncludeLinesPointsAndVertexColours) {
    const Model model = load("a.obj", "v 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 1 1 0 0 0 255\nl 1 2 3\np 1 3\n");
    ASSERT_EQ(model.parts().size(), 3);
    EXPECT_EQ(model.parts()[1].mesh.indices(), (std::vector<quint32>{0, 1, 1, 2}));
    EXPECT_EQ(model.parts()[2].mesh.drawingData().colors, (std::vector{qRgb(255, 0, 0), qRgb(0, 0, 255)}));
}

TEST_F(FileAttributes, OfPlyIncludeATextureForEachCorner) {
    const Model model = load(
        "a.ply",
        replaced(
            replaced(replaced(textPly, "end_header",
                              "property list uchar float texcoord\ncomment TextureFile Wood Grain.png\nend_header"),
                     "2 3\n", "2 3 8 0 0 1 0 1 1 0 1\n"),
            "\n", "\r\n"));
    EXPECT_TRUE(isRectangle(model));
    EXPECT_EQ(model.parts()[0].mesh.drawingData().textureCoordinates.at(1), Eigen::Vector2f(1, 1));
}

TEST_F(FileAttributes, OfAPlyCloudSurviveMissingPoints) {
    const Model model =
        load("a.ply",
             "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
             "property uchar red\nproperty uchar green\nproperty uchar blue\nend_header\n0 0 0 1 2 3\nnan nan nan 0 0 "
             "0\n1 1 1 4 5 6\n");
    EXPECT_EQ(model.parts()[0].mesh.drawingData().colors, (std::vector{qRgb(1, 2, 3), qRgb(4, 5, 6)}));
    EXPECT_TRUE(mentions(model.warnings().value(0), "without a position"));
}

TEST_F(FileAttributes, OfStlIncludeFacetColoursInBothConventions) {
    const auto colorsOf = [&](const QByteArray& title, quint16 first, quint16 second) {
        QByteArray bytes = binaryStl(title);
        bytes.replace(132, 2, packed({first})).replace(182, 2, packed({second}));
        const DrawingData data = load("a.stl", bytes).parts()[0].mesh.drawingData();
        return std::pair(data.colors.at(data.indices.front()), data.colors.at(data.indices.back()));
    };
    EXPECT_EQ(colorsOf("", 0x801f, 0xfc00), std::pair(qRgb(0, 0, 255), qRgb(255, 0, 0)));
    EXPECT_EQ(colorsOf("COLOR=abcd", 0x001f, 0x8000), std::pair(qRgb(255, 0, 0), qRgb('a', 'b', 'c')));
}

}  // namespace
}  // namespace grip3d::files
