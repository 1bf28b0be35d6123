#include "ModelFiles.h"

namespace grip3d::files {
namespace {

using PlyFile = FolderTest;

TEST_F(PlyFile, ReadsBothByteOrdersAndAWindowsHeader) {
    EXPECT_TRUE(isRectangle(load("a.ply", binaryPly(QDataStream::BigEndian))));
    EXPECT_TRUE(isRectangle(load("a.ply", replaced(binaryPly(), "\n", "\r\n"))));
}

TEST_F(PlyFile, DataMayStartWithTheByteOfALineBreak) {
    for (const char letter : {'\n', '\r'}) {
        QByteArray bytes = binaryPly();
        bytes[bytes.indexOf("end_header\n") + 11] = letter;
        EXPECT_TRUE(isRectangle(load("a.ply", bytes)));
    }
}

TEST_F(PlyFile, SkipsOtherDataAndKeepsVertexColors) {
    const Model model =
        load("a.ply",
             "ply\nformat ascii 1.0\ncomment end_header\nelement camera 1\nproperty float x\n"
             "element vertex 4\nproperty uchar red\nproperty uchar green\nproperty uchar blue\n"
             "property double x\nproperty double y\nproperty double z\n"
             "element face 2\nproperty list uchar float uv\nproperty list uchar int vertex_index\n"
             "end_header\n-nan(ind)\n200 0 9 0 0 0\n200 0 9 2.5 0 0\n100 0 9 2.5 1.5 0\n100 0 9 0 1.5 0\n"
             "2 0.5 0.5 4 0 1 2 3\n0 2 0 1\n");
    EXPECT_TRUE(isRectangle(model));
    EXPECT_EQ(model.parts()[0].mesh.drawingData().colors.front(), qRgb(200, 0, 9));
    EXPECT_TRUE(mentions(model.warnings().value(0), "fewer than three"));
    EXPECT_FALSE(load("a.ply", textPly).parts()[0].color.isValid());
}

TEST_F(PlyFile, RefusesCountsAndIndicesThatTheDataDoesNotBearOut) {
    EXPECT_TRUE(mentions(refusal("a.ply", replaced(binaryPly(), "face 1", "face 4000000000")), "header claims"));
    EXPECT_TRUE(mentions(refusal("a.ply", replaced(textPly, "2 3\n", "2 4\n")), "out of range"));
    EXPECT_TRUE(mentions(refusal("a.ply", replaced(textPly, "\n4 0", "\n2000000000 0")), "limit"));
    EXPECT_TRUE(mentions(refusal("a.ply", textPly + "3 0 1 2\n"), "more data"));
    EXPECT_TRUE(mentions(refusal("a.ply", replaced(textPly, "element face",
                                                   "element\xc2\xa0"
                                                   "face")),
                         "Line 7"));
}

}  // namespace
}  // namespace grip3d::files
