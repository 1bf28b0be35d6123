#include "ModelFiles.h"

#include <QPoint>
#include <QRandomGenerator>
#include <algorithm>

namespace grip3d::files {
namespace {

using ObjFile = FolderTest;

TEST_F(ObjFile, ObjectsArePartsWithTheColorsOfTheirMaterials) {
    write("мои цвета.mtl", "newmtl dark red\r\nKd 1 0 0\r\nnewmtl grey\r\nKd 0.6\r\n");
    const Model model = load("a.obj", "mtllib C:\\Models\\мои цвета.mtl\n" + objVertices +
                                          "o left plate\nusemtl dark red\nf 1 2 3\no empty\n"
                                          "o both\nf 1 2 3\nusemtl grey\nf 1 3 4\nusemtl dark red\nf 2 3 4\n"
                                          "o left plate\nusemtl unknown\nf 1 2 4\n");
    ASSERT_EQ(namesOf(model), QStringList({"left plate", "both", "dark red", "grey", "left plate"}));
    const QList<Model::Part>& parts = model.parts();
    EXPECT_EQ(parts[0].color, QColor(Qt::red));
    EXPECT_EQ(parts[2].mesh.triangleCount(), 2);
    EXPECT_EQ(parts[3].parent, 1);
    EXPECT_TRUE(parts[1].sealed);
    EXPECT_EQ(parts[3].color, QColor(153, 153, 153));
    EXPECT_FALSE(parts[4].color.isValid());
}

TEST_F(ObjFile, NamesInAnotherEncodingStayApart) {
    write("a.mtl", "newmtl \xC0\nKd 1 0 0\nnewmtl \xC1\nKd 0 0 0\nmap_Kd wood.png\n");
    const Model model =
        load("a.obj", "mtllib a.mtl\n" + objVertices + "g \xC0\nusemtl \xC0\nf 1 2 3\ng \xC1\nusemtl \xC1\nf 1 3 4\n");
    ASSERT_EQ(model.parts().size(), 2);
    EXPECT_EQ(model.parts()[0].color, QColor(Qt::red));
    EXPECT_FALSE(model.parts()[1].color.isValid());
}

TEST_F(ObjFile, OneLineMayListSeveralMaterialFiles) {
    write("a.mtl", "newmtl red\nKd 1 0 0\n");
    write("b.mtl", "newmtl blue\nKd 0 0 1\n");
    const Model model =
        load("a.obj", "mtllib a.mtl b.mtl\n" + objVertices + "o a\nusemtl red\nf 1 2 3\no b\nusemtl blue\nf 1 3 4\n");
    ASSERT_EQ(model.parts().size(), 2);
    EXPECT_EQ(model.parts()[0].color, QColor(Qt::red));
    EXPECT_EQ(model.parts()[1].color, QColor(Qt::blue));
}

TEST_F(ObjFile, AVertexThatHasLostItsKeywordIsRefused) {
    EXPECT_TRUE(mentions(refusal("a.obj", objVertices + "1 1 1\nv 2 2 2\nv 3 0 3\nf 1 2 5\n"), "Line 5"));
}

TEST_F(ObjFile, GroupsArePartsWhereThereAreNoObjects) {
    const Model model = load("a.obj", "g default\n" + objVertices + "g a\nf 1 2 3\ng b\nf 1 3 4\ng a\nf 2 3 4\n");
    ASSERT_EQ(namesOf(model), QStringList({"a", "b"}));
    EXPECT_EQ(model.parts()[0].mesh.triangleCount(), 2);
}

TEST_F(ObjFile, TakesEveryFormOfFace) {
    for (const char* faces : {"f -4 -3 -2 -1", "f 1/1/1 2//2 3/3 4 # quad", "f 1 2 \\\r\n 3 4", "l 1 2\np 1\nf 1 2 3 4",
                              "curv 0 1 \\\n1 2\nf 1 2 3 4", "mtllib lost.mtl\nusemtl x\nvt 0 0\ns off\nf 1 2 3 4"})
        EXPECT_TRUE(isRectangle(load("a.obj", objVertices + faces))) << faces;
}

// Skylines on a grid: concave, with corners that are repeated or in line, from any start and in either direction.
TEST_F(ObjFile, AConcaveFaceKeepsItsAreaAndItsWinding) {
    QRandomGenerator random(1);
    for (int run = 0; run < 200; ++run) {
        const int width = random.bounded(2, 9);
        std::vector<QPoint> corners{{0, 0}, {width, 0}};
        double area = 0;
        for (int x = width; x > 0; --x) {
            const int height = random.bounded(1, 5);
            corners.insert(corners.end(), {{x, height}, {x - 1, height}});
            area += height;
        }
        std::rotate(corners.begin(), corners.begin() + random.bounded(int(corners.size())), corners.end());
        const double side = run % 2 == 0 ? 1 : -1;
        QString vertices, face = "f";
        for (size_t i = 0; i < corners.size(); ++i) {
            vertices += QString("v %1 %2 0\n").arg(side * corners[i].x()).arg(corners[i].y());
            face += ' ' + QString::number(i + 1);
        }

        const Mesh mesh = load("a.obj", (vertices + face).toUtf8()).parts()[0].mesh;
        const auto corner = [&](size_t i) { return mesh.vertices()[mesh.indices()[i]]; };
        for (size_t i = 0; i < mesh.indices().size(); i += 3) {
            const double covered = side * (corner(i + 1) - corner(i)).cross(corner(i + 2) - corner(i)).z() / 2;
            ASSERT_GE(covered, 0) << vertices.toStdString();
            area -= covered;
        }
        ASSERT_EQ(area, 0) << vertices.toStdString();
    }
}

TEST_F(ObjFile, KeepsItsShapeFarFromTheOrigin) {
    const Model model = load("a.obj", "v 10000000.001 0 0\nv 10000000.101 0 0\nv 10000000.001 0.1 0\nf 1 2 3\n");
    EXPECT_NEAR(model.bounds().min().x(), 10000000.001, 1e-7);
    EXPECT_NEAR(model.bounds().sizes().x(), 0.1, 1e-7);
}

TEST_F(ObjFile, RefusesBadFacesAndWarnsOfBadMaterials) {
    EXPECT_TRUE(mentions(refusal("a.obj", objVertices + "f 1 2 9\n"), "vertex 9"));
    for (const char* face : {"f 0 1 2\n", "f 1 2 -5\n", "f 1 2\n", "f 1 2 3x\n", "f 1 2 99999999999999999999\n"})
        EXPECT_TRUE(mentions(refusal("a.obj", objVertices + face), "Line 5")) << face;
    EXPECT_TRUE(mentions(refusal("a.obj", objVertices + "f" + QByteArray(" 1 2 3").repeated(2000) + '\n'), "4096"));
    EXPECT_TRUE(mentions(refusal("a.obj", "\xc2\xa0v 1 2 3\n" + textObj), "Line 1"));
    write("bad.mtl", "newmtl a\nKd 1 oops 0\n");
    EXPECT_TRUE(
        mentions(load("a.obj", "mtllib bad.mtl\n" + textObj).warnings().value(0), "“bad.mtl” are left out. Line 2"));
}

TEST_F(ObjFile, AnUndefinedMaterialIsReportedBesideOtherWarnings) {
    const Model model = load("a.obj", objVertices + "stray words\nusemtl brass\nf 1 2 3 4\n");
    EXPECT_TRUE(mentions(model.warnings().join(u' '), "“brass” is not defined"));
}

}  // namespace
}  // namespace grip3d::files
