#include "files/ModelFiles.h"

#include <meshoptimizer.h>

namespace grip3d::files {
namespace {

using GltfExtensions = FolderTest;

TEST_F(GltfExtensions, QuantizedPositionsAreReadFromMeshoptData) {
    const std::array<quint16, 16> corners{0, 0, 0, 0, 25, 0, 0, 0, 25, 15, 0, 0, 0, 15, 0, 0};
    QByteArray bytes(qsizetype(meshopt_encodeVertexBufferBound(4, 8)), '\0');
    meshopt_encodeVertexVersion(0);
    bytes.resize(qsizetype(meshopt_encodeVertexBuffer(reinterpret_cast<uchar*>(bytes.data()), size_t(bytes.size()),
                                                      corners.data(), 4, 8)));
    const auto fileWith = [&](const QByteArray& count) {
        const QByteArray size = QByteArray::number(bytes.size());
        return textGltf(
            "'extensionsRequired': ['EXT_meshopt_compression', 'KHR_mesh_quantization'], 'nodes': [{'mesh': 0, "
            "'scale': [0.1, 0.1, 0.1]}],"
            "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'mode': 6}]}],"
            "'accessors': [{'bufferView': 0, 'componentType': 5123, 'type': 'VEC3', 'count': 4}],"
            "'bufferViews': [{'buffer': 1, 'byteLength': 32, 'byteStride': 8, 'extensions': {'EXT_meshopt_compression':"
            "{'buffer': 0, 'byteLength': " +
            size + ", 'byteStride': 8, 'mode': 'ATTRIBUTES', 'count': " + count +
            "}}}],"
            "'buffers': [{'byteLength': " +
            size + ", 'uri': 'data:;base64," + bytes.toBase64() + "'}, {'byteLength': 32}]");
    };
    EXPECT_TRUE(isRectangle(load("a.gltf", fileWith("4"))));
    EXPECT_TRUE(mentions(refusal("a.gltf", fileWith("400")), "damaged"));
    EXPECT_TRUE(mentions(refusal("a.gltf", fileWith("100000000")), "limit"));
}

TEST_F(GltfExtensions, DracoGivesTheSameModelAsItsSource) {
    const QString folder = "/usr/share/assimp/models/glTF2/";
    if (!QFile::exists(folder))
        GTEST_SKIP() << "assimp-testmodels is not installed.";
    const Model packed = open(folder + "draco/2CylinderEngine.gltf");
    EXPECT_TRUE(
        packed.bounds().isApprox(open(folder + "2CylinderEngine-glTF-Binary/2CylinderEngine.glb").bounds(), 1e-3));
    EXPECT_GT(packed.triangleCount(), 100'000);
}

TEST_F(GltfExtensions, InstancesBecomePartsThatShareAMesh) {
    const Model model = load(
        "a.gltf",
        textGltf(
            "'nodes': [{'mesh': 0, 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 0}}}}]"));
    ASSERT_EQ(model.parts().size(), 5);
    EXPECT_TRUE(model.parts()[1].mesh == model.parts()[4].mesh);
    EXPECT_EQ(model.bounds().sizes(), Eigen::Vector3d(5, 3, 0));
}

TEST_F(GltfExtensions, MorphTargetsHaveTheWeightsOfTheNodeOrElseOfTheMesh) {
    const Model model =
        load("a.gltf", textGltf("'scenes': [{'nodes': [0, 1]}], 'nodes': [{'mesh': 0}, {'mesh': 0, 'weights': [3]}],"
                                "'meshes': [{'weights': [1], 'primitives': [{'attributes': {'POSITION': 0}, 'indices': "
                                "1, 'targets': [{'POSITION': 0}]}]}]"));
    EXPECT_EQ(model.parts()[0].mesh.bounds().max().x(), 5);
    EXPECT_EQ(model.parts()[1].mesh.bounds().max().x(), 10);
}

}  // namespace
}  // namespace grip3d::files
