#include "files/ModelFiles.h"
#include "support/Shapes.h"

namespace grip3d::files {
namespace {

class GltfMaterialFiles : public FolderTest {
protected:
    // The rectangle, whose positions also serve as its texture coordinates.
    Model loadTextured(const QByteArray& material) {
        return load("a.gltf",
                    textGltf("'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 2}, 'indices': "
                             "1, 'material': 0}]}],"
                             "'accessors': [{'bufferView': 0, 'componentType': 5126, 'type': 'VEC3', 'count': 4},"
                             "{'bufferView': 1, 'componentType': 5123, 'type': 'SCALAR', 'count': 6},"
                             "{'bufferView': 0, 'componentType': 5126, 'type': 'VEC2', 'count': 4}],"
                             "'bufferViews': [{'buffer': 0, 'byteLength': 48, 'byteStride': 12}, {'buffer': 0, "
                             "'byteOffset': 48, 'byteLength': 12}],"
                             "'images': [{'uri': 'wood%20grain.png'}], 'samplers': [{'wrapS': 33071}], 'textures': "
                             "[{'source': 0, 'sampler': 0}],"
                             "'materials': [" +
                             material + "]"));
    }
    Model reopened(const Model& model) {
        EXPECT_TRUE(saveModel(model, pathOf("saved.glb")));
        return open(pathOf("saved.glb"));
    }
};

TEST_F(GltfMaterialFiles, HaveTheirTextureAlphaModeAndSides) {
    ASSERT_TRUE(test::quarteredImage().save(pathOf("wood grain.png")));
    const Model model = loadTextured(
        "{'alphaMode': 'MASK', 'alphaCutoff': 0.25, 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0,"
        "'extensions': {'KHR_texture_transform': {'offset': [1, 0], 'scale': [2, 2]}}}}}");
    const Mesh mesh = model.parts().first().mesh;
    EXPECT_EQ(mesh.material().texture, test::quarteredImage());
    EXPECT_EQ(std::pair(mesh.material().wrapX, mesh.material().wrapY),
              std::pair(Material::Wrap::Clamp, Material::Wrap::Repeat));
    EXPECT_EQ(std::pair(mesh.material().alpha, mesh.material().alphaCutoff), std::pair(Material::Alpha::Mask, 0.25));
    EXPECT_TRUE(mesh.material().singleSided);
    EXPECT_EQ(mesh.drawingData().textureCoordinates.at(2), Eigen::Vector2f(6, 3));
    EXPECT_TRUE(model.warnings().isEmpty());
}

TEST_F(GltfMaterialFiles, FallBackToTheBaseColourWithAWarning) {
    for (const char* cause : {"does not exist", "is damaged"}) {
        const Model model = loadTextured(
            "{'pbrMetallicRoughness': {'baseColorFactor': [1, 0, 0, 1], 'baseColorTexture': {'index': 0}}}");
        EXPECT_TRUE(isRectangle(model));
        EXPECT_EQ(model.parts().first().color, QColor(Qt::red));
        EXPECT_TRUE(mentions(turnedUpright(model, YUp, ZUp).warnings().join(u' '), cause));
        write("wood grain.png", "\x89PNG");
    }
}

TEST_F(GltfMaterialFiles, GiveOpacityToTheirOwnMeshAndNotToChildNodes) {
    const Model model = load(
        "a.gltf",
        textGltf(
            "'nodes': [{'mesh': 0, 'children': [1]}, {'mesh': 1}],"
            "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1, 'material': 0}]}, {'primitives': "
            "[{'attributes': {'POSITION': 0}, 'indices': 1}]}],"
            "'materials': [{'alphaMode': 'BLEND', 'pbrMetallicRoughness': {'baseColorFactor': [1, 1, 1, 0.25]}}]"));
    ASSERT_EQ(model.parts().size(), 3);
    EXPECT_EQ(std::tuple(model.parts()[0].opacity, model.parts()[1].opacity, model.parts()[2].opacity),
              std::tuple(1, 0.25, 1));
    EXPECT_EQ(model.parts()[2].parent, 0);
}

TEST_F(GltfMaterialFiles, HavePointsLinesLoopsAndStrips) {
    const std::array<std::vector<quint32>, 4> indices{
        {{0, 1, 2, 3}, {0, 1, 2, 3}, {0, 1, 1, 2, 2, 3, 3, 0}, {0, 1, 1, 2, 2, 3}}};
    for (int mode = 0; mode < 4; ++mode) {
        const Model model =
            load("a.gltf", textGltf("'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'mode': " +
                                    QByteArray::number(mode) + "}]}]"));
        for (const Model& each : {model, reopened(model)}) {
            EXPECT_EQ(each.parts().first().mesh.primitive(), mode == 0 ? Primitive::Points : Primitive::Lines);
            EXPECT_EQ(each.parts().first().mesh.indices(), indices[mode]);
        }
    }
}

TEST_F(GltfMaterialFiles, KeepAllDrawingDataWhenSaved) {
    test::Square square;
    square.normals = {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
    square.vertexColors = {qRgba(1, 2, 3, 4), qRgb(255, 128, 0), qRgb(9, 99, 199), qRgb(0, 0, 0)};
    square.material = {
        test::quarteredImage(), Material::Wrap::Mirror, Material::Wrap::Clamp, Material::Alpha::Mask, 0.75, true};
    Model model;
    model.add({"a", square.mesh(), {}, {}});
    model.add({"b", square.mesh(), {}, Qt::green});
    const Model read = reopened(model);
    const Mesh mesh = read.parts().first().mesh;
    const DrawingData before = square.mesh().drawingData(), after = mesh.drawingData();
    EXPECT_EQ(std::tie(after.positions, after.indices, after.normals, after.textureCoordinates, after.colors),
              std::tie(before.positions, before.indices, before.normals, before.textureCoordinates, before.colors));
    const auto [texture, wrapX, wrapY, alpha, cutoff, singleSided] = mesh.material();
    EXPECT_EQ(texture, square.material.texture);
    EXPECT_EQ(std::tuple(wrapX, wrapY, alpha, cutoff, singleSided),
              std::tuple(Material::Wrap::Mirror, Material::Wrap::Clamp, Material::Alpha::Mask, 0.75, true));
    EXPECT_FALSE(read.parts().first().color.isValid());
    EXPECT_EQ(texture.cacheKey(), read.parts().last().mesh.material().texture.cacheKey());
}

TEST_F(GltfMaterialFiles, WithLinesExportTheirTrianglesToStl) {
    Model model = load("a.gltf", textGltf());
    model.add({"path", Mesh::polyline({{0, 0, 0}, {9, 9, 9}}), {}, {}});
    ASSERT_TRUE(saveModel(model, pathOf("a.stl")));
    EXPECT_TRUE(isRectangle(open(pathOf("a.stl"))));
}

}  // namespace
}  // namespace grip3d::files
