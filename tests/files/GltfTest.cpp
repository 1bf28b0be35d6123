#include "ModelFiles.h"

namespace grip3d::files {
namespace {

class GltfFile : public FolderTest {
protected:
    Model with(const QByteArray& changes) const { return load("a.gltf", textGltf(changes)); }
    QString refusalWith(const QByteArray& changes) const { return refusal("a.gltf", textGltf(changes)); }

    static QByteArray chain(int levels) {
        QByteArray nodes;
        for (int i = 1; i < levels; ++i)
            nodes += "{'children': [" + QByteArray::number(i) + "]},";
        return "'nodes': [" + nodes + "{'mesh': 0}]";
    }
};

TEST_F(GltfFile, KeepsHierarchyNamesAndSharedMeshesButNotCameras) {
    const Model model = with(
        "'scenes': [{'nodes': [2, 3, 4]}], 'nodes': [{'name': 'a', 'mesh': 0, 'translation': [10000000.001, 0, 0]},"
        "{'name': 'a', 'mesh': 0}, {'name': 'pair', 'children': [0, 1]}, {'name': 'c', 'mesh': 0}, {'camera': 0}]");
    ASSERT_EQ(namesOf(model), QStringList({"pair", "a", "a", "c"}));
    const QList<Model::Part>& parts = model.parts();
    EXPECT_EQ(parts[2].parent, 0);
    EXPECT_EQ(parts[3].parent, Model::noParent);
    EXPECT_EQ(parts[1].transform.position.x(), 10000000.001);
    EXPECT_TRUE(parts[1].mesh == parts[2].mesh && parts[1].mesh == parts[3].mesh);
}

TEST_F(GltfFile, EachPrimitiveIsAPartWithItsLinearColorInSrgb) {
    const Model model = with(
        "'materials': [{'name': 'm', 'pbrMetallicRoughness': {'baseColorFactor': [0.2158605, 1, 0, 0.5]}}],"
        "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'mode': 6, 'material': 0},"
        "{'attributes': {'POSITION': 0}, 'mode': 1}, {'attributes': {'POSITION': 0}, 'mode': 5}]}]");
    ASSERT_EQ(namesOf(model), QStringList({"a", "m", "", ""}));
    EXPECT_EQ(model.parts()[1].color.rgba(), qRgb(128, 255, 0));
    EXPECT_EQ(model.parts()[2].mesh.primitive(), Primitive::Lines);
    EXPECT_FALSE(model.parts()[3].color.isValid());
    EXPECT_EQ(model.triangleCount(), 4);
}

TEST_F(GltfFile, AnyMatrixPutsTheMeshWhereItSays) {
    struct Case {
        Eigen::Matrix3d linear;
        qsizetype parts;
    };
    for (const Case& each :
         {Case{Eigen::Matrix3d{{0, -2, 0}, {3, 0, 0}, {0, 0, -1}}, 1},
          Case{Eigen::Matrix3d{{1, 0.7, 0}, {0, 1, 0.2}, {0, 0, 1}}, 1},
          Case{Eigen::Matrix3d{{-1, 0.7, 0}, {0, 1, 0}, {0.4, 0, 2}}, 1},
          Case{Eigen::Matrix3d{{1, 1, 0}, {2, 2, 0}, {0, 0, 0}}, 2}, Case{Eigen::Matrix3d::Zero(), 2}}) {
        Eigen::Matrix4d matrix = Eigen::Affine3d(Eigen::Translation3d(4, 5, 6)).matrix();
        matrix.topLeftCorner<3, 3>() = each.linear;
        QByteArrayList numbers;
        for (const double number : matrix.reshaped())
            numbers << QByteArray::number(number);
        const Model model = with("'nodes': [{'mesh': 0, 'matrix': [" + numbers.join(',') + "]}]");
        EXPECT_EQ(model.parts().size(), each.parts) << matrix;
        EXPECT_LT((model.matrices().back().matrix() - matrix).norm(), 1e-7) << matrix;
    }
}

TEST_F(GltfFile, AZeroScaleFlattens) {
    const Model model = with("'nodes': [{'mesh': 0, 'scale': [2, 0, 2]}]");
    EXPECT_TRUE(model.bounds().sizes().isApprox(Eigen::Vector3d(5, 0, 0), 1e-8));
}

TEST_F(GltfFile, ReadsInterleavedAndSparseData) {
    const QByteArray buffer =
        packed<float>({0, 0, 0, 9, 2.5, 0, 0, 9, 7, 7, 7, 9, 0, 1.5, 0}) + packed({2}) + packed<float>({2.5, 1.5, 0});
    write("a.bin", buffer);
    EXPECT_TRUE(isRectangle(
        with("'buffers': [{'byteLength': 76, 'uri': 'a.bin'}],"
             "'bufferViews': [{'buffer': 0, 'byteLength': 60, 'byteStride': 16},"
             "                {'buffer': 0, 'byteOffset': 60, 'byteLength': 16}],"
             "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'mode': 6}]}],"
             "'accessors': [{'bufferView': 0, 'componentType': 5126, 'type': 'VEC3', 'count': 4, 'sparse': {'count': 1,"
             "'indices': {'bufferView': 1, 'componentType': 5125}, 'values': {'bufferView': 1, 'byteOffset': 4}}}]")));
}

TEST_F(GltfFile, FindsItsBufferFileOrSaysWhatIsWrongWithIt) {
    const QByteArray external = "'buffers': [{'byteLength': 60, 'uri': 'd%C3%A9j%C3%A0%20vu.bin'}]";
    EXPECT_TRUE(mentions(refusalWith(external), "“déjà vu.bin”. The file does not exist"));
    write("déjà vu.bin", gltfBuffer().left(59));
    EXPECT_TRUE(mentions(refusalWith(external), "cut short"));
    const QString path = write("déjà vu.bin", gltfBuffer());
    EXPECT_TRUE(isRectangle(with(external)));
    EXPECT_TRUE(mentions(refusalWith("'buffers': [{'byteLength': 60, 'uri': '" + path.toUtf8() + "'}]"), "relative"));
    write("déjà vu.bin", packedCorners() + packed<quint16>({0, 1, 2, 0, 2, 4}));
    EXPECT_TRUE(mentions(refusalWith(external), "out of range"));
}

TEST_F(GltfFile, RefusesNodesThatAreNotATree) {
    for (const char* nodes : {"'nodes': [{'mesh': 0, 'children': [0]}]", "'nodes': [{'children': [1, 1]}, {'mesh': 0}]",
                              "'scenes': [], 'nodes': [{'children': [1]}, {'mesh': 0, 'children': [0]}]"})
        EXPECT_TRUE(mentions(refusalWith(nodes), "tree")) << nodes;
    EXPECT_TRUE(mentions(refusalWith("'nodes': [{'children': [7]}]"), "does not exist"));
}

TEST_F(GltfFile, RefusesAbsurdNesting) {
    EXPECT_EQ(with(chain(256)).parts().size(), 256);
    EXPECT_TRUE(mentions(refusalWith(chain(257)), "256 levels"));
    EXPECT_TRUE(mentions(refusal("a.gltf", "{\"extras\":" + QByteArray(100'000, '[')), "nested"));
    EXPECT_TRUE(mentions(refusalWith("'nodes': [{'scale': [1e9, 1, 1], 'children': [1]},"
                                     "{'scale': [1e9, 1, 1], 'mesh': 0}]"),
                         "out of range"));
}

TEST_F(GltfFile, RefusesBillionsOfVerticesBeforeMakingRoomForThem) {
    const QByteArray huge = replaced(textGltf(), "\"count\":4", "\"count\":3000000000");
    EXPECT_TRUE(mentions(refusal("a.gltf", huge), "more than its buffer holds"));
    EXPECT_TRUE(mentions(refusal("a.gltf", replaced(huge, "\"bufferView\":0,", "")), "limit"));
}

TEST_F(GltfFile, NamesWhatIsNotSupported) {
    EXPECT_TRUE(mentions(refusalWith("'asset': {'version': '1.0'}"), "version 2"));
    EXPECT_TRUE(mentions(refusalWith("'extensionsRequired': ['ACME_voxels']"), "ACME_voxels"));
    EXPECT_TRUE(mentions(
        refusalWith("'asset': {'version': '2.0', 'generator': 'Grip3D', 'extras': {'grip3dVersion': 3}}"), "newer"));
    EXPECT_TRUE(isRectangle(with("'extensionsRequired': ['KHR_texture_transform']")));
}

}  // namespace
}  // namespace grip3d::files
