#include "ModelFiles.h"

namespace grip3d::files {
namespace {

using StlFile = FolderTest;

TEST_F(StlFile, EachSolidIsANamedPartAndEmptyOnesAreLeftOut) {
    const Model model = load("a.stl", textStl + "solid none\nendsolid\n" + replaced(textStl, "plate", "left flange"));
    EXPECT_EQ(namesOf(model), QStringList({"plate", "left flange"}));
    EXPECT_EQ(model.parts()[1].parent, Model::noParent);
}

TEST_F(StlFile, TextKeepsDoublePrecision) {
    EXPECT_EQ(load("a.stl", replaced(textStl, "2.5", "10000000.001")).bounds().max().x(), 10000000.001);
}

TEST_F(StlFile, TextMayBendTheRules) {
    const QByteArray quad =
        "solid\nfacet\nouter loop\n" + replaced(objVertices, "v", "vertex") + "endloop\nendfacet\nendsolid";
    for (const QByteArray& text :
         {textStl.toUpper(), " \n" + textStl + "\x1a", replaced(textStl, "end", "end "), quad,
          replaced(textStl, "normal 0 0 1", "normal -1.#IND00 nan inf"), replaced(textStl, "2.5", "+2.5E+000"),
          replaced(textStl, "plate", QByteArray("plate\0\0\0", 8)), replaced(textStl, "plate", "facet vertex"),
          replaced(textStl, "\nvertex", " vertex"), replaced(textStl, "\nfacet", "\ncolor 1 0 0\nfacet")})
        EXPECT_TRUE(isRectangle(load("a.stl", text))) << text.toStdString();
}

TEST_F(StlFile, BinaryMayBendTheRules) {
    for (const QByteArray& bytes : {binaryStl("solid plate\nfacet vertex"), binaryStl("solid") + '\n', binaryStl("", 0),
                                    binaryStl("ply by hand"), binaryStl() + QByteArray(100, '\0')})
        EXPECT_TRUE(isRectangle(load("a.stl", bytes)));
}

TEST_F(StlFile, TakesTheColorInABinaryTitle) {
    EXPECT_EQ(load("a.stl", binaryStl("COLOR=\xff\x80\x10\xff")).parts()[0].color, QColor(255, 128, 16));
    EXPECT_FALSE(load("a.stl", binaryStl()).parts()[0].color.isValid());
}

TEST_F(StlFile, RefusesACountThatDisagreesWithTheData) {
    EXPECT_TRUE(mentions(refusal("a.stl", binaryStl("", 4'000'000'000)), "room for 2"));
    EXPECT_TRUE(mentions(refusal("a.stl", binaryStl("", 1)), "holds 2"));
}

TEST_F(StlFile, NamesTheLineAndTheWordAtFault) {
    for (const char* word : {"2.5mm", "nan", "1e300", "2,"}) {
        const QString message = refusal("a.stl", replaced(textStl, "2.5", word));
        EXPECT_TRUE(mentions(message, "Line 5"));
        EXPECT_TRUE(mentions(message, word));
    }
    EXPECT_TRUE(mentions(refusal("a.stl", replaced(textStl, "vertex 0 1.5 0\n", "")), "Expected “vertex”"));
}

TEST_F(StlFile, RefusesBinaryCoordinatesThatAreNotNumbers) {
    const QByteArray bytes = replaced(binaryStl(), packed({2.5F}), packed({std::nanf("")}));
    EXPECT_TRUE(mentions(refusal("a.stl", bytes), "finite"));
}

}  // namespace
}  // namespace grip3d::files
