// Collada and FBX, through Assimp.
#include "convert/Readers.h"
#include "files/FileBytes.h"
#include "files/Textures.h"

#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <assimp/Importer.hpp>

namespace grip3d::convert {
namespace {

// Assimp 5.2 reads only UTF-8, and stops at a list of numbers that starts with a space.
QByteArray tidiedCollada(const QByteArray& file) {
    QByteArray text = asUtf8(file);
    char previous = 0;
    text.removeIf([&](char letter) {
        const bool isPadding = previous == '>' && uchar(letter) <= ' ';
        previous = isPadding ? previous : letter;
        return isPadding;
    });
    return text;
}

QString textOf(const aiString& text) {
    return text.length > 0 ? QString::fromUtf8(text.C_Str()) : QString();
}

Eigen::Vector3d vectorOf(const aiVector3D& vector) {
    return Eigen::Vector3f(vector.x, vector.y, vector.z).cast<double>();
}

AffineMatrix matrixOf(const aiMatrix4x4& matrix) {
    return AffineMatrix(Eigen::Matrix4d(Eigen::Matrix4f(&matrix.a1).transpose().cast<double>()));
}

class AssimpScene {
public:
    AssimpScene(const aiScene& scene, const QDir& folder, ModelBuilder& builder)
        : m_scene(scene), m_builder(builder), m_textures(builder, folder) {
        for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes))
            m_shapes.push_back(shapeOf(*mesh));
    }

    void add(const aiNode& node, const AffineMatrix& matrix, qsizetype parent) {
        if (!hasMeshes(node))
            return;
        std::vector<Shape> shapes;
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes))
            shapes.push_back(m_shapes[mesh]);
        const qsizetype part = m_builder.add({textOf(node.mName), {}, {}, {}, parent}, matrix, shapes);
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
            add(*child, matrixOf(child->mTransformation), part);
    }

private:
    // Lights, cameras and bones have none.
    static bool hasMeshes(const aiNode& node) {
        return node.mNumMeshes > 0 || std::ranges::any_of(std::span(node.mChildren, node.mNumChildren),
                                                          [](const aiNode* child) { return hasMeshes(*child); });
    }

    QImage textureOf(const aiMaterial& material) {
        aiString name;
        if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != AI_SUCCESS)
            return {};
        const aiTexture* embedded = m_scene.GetEmbeddedTexture(name.C_Str());
        if (!embedded || embedded->mHeight > 0)
            return m_textures.fromFile(textOf(name));
        return m_textures.fromBytes(textOf(name), [&] {
            return QByteArray(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
        });
    }

    Shape shapeOf(const aiMesh& source) {
        const aiMaterial& material = *m_scene.mMaterials[source.mMaterialIndex];
        MeshArrays mesh;
        mesh.primitive = source.mFaces[0].mNumIndices == 3   ? Primitive::Triangles
                         : source.mFaces[0].mNumIndices == 2 ? Primitive::Lines
                                                             : Primitive::Points;
        mesh.material.texture = textureOf(material);
        for (unsigned i = 0; i < source.mNumVertices; ++i) {
            mesh.vertices.push_back(vectorOf(source.mVertices[i]));
            if (source.HasNormals())
                mesh.normals.emplace_back(vectorOf(source.mNormals[i]).cast<float>());
            if (source.HasTextureCoords(0) && !mesh.material.texture.isNull())
                mesh.coordinates.emplace_back(source.mTextureCoords[0][i].x, 1 - source.mTextureCoords[0][i].y);
            if (const aiColor4D* colors = source.mColors[0])
                mesh.vertexColors.push_back(qRgb(channelOf(double(colors[i].r)), channelOf(double(colors[i].g)),
                                                 channelOf(double(colors[i].b))));
        }
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces))
            mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + face.mNumIndices);
        // Programs write white where they have no colours.
        if (isUniform(mesh.vertexColors) && std::ranges::contains(mesh.vertexColors, qRgb(255, 255, 255)))
            mesh.vertexColors.clear();

        const QString name = textOf(material.GetName());
        aiColor3D diffuse;
        const bool hasColor = mesh.coordinates.empty() && name != QLatin1String(AI_DEFAULT_MATERIAL_NAME) &&
                              material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse) == AI_SUCCESS;
        float opacity = 1;
        material.Get(AI_MATKEY_OPACITY, opacity);
        const QColor color(channelOf(double(diffuse.r)), channelOf(double(diffuse.g)), channelOf(double(diffuse.b)));
        // Collada's writers disagree about which way opacity runs, and none means to hide a part.
        return mesh.toShape(name, hasColor ? color : QColor(), opacity > 0 && opacity < 1 ? double(opacity) : 1);
    }

    const aiScene& m_scene;
    ModelBuilder& m_builder;
    Textures m_textures;
    std::vector<Shape> m_shapes;
};

// Assimp expresses Collada's unit and up axis as the root's transform. Returns what is left of that.
AffineMatrix takeColladaFrame(const aiScene& scene, ModelBuilder& builder) {
    const AffineMatrix root = matrixOf(scene.mRootNode->mTransformation);
    const double scale = root.linear().col(0).norm();
    const bool isZUp = root(1, 2) > 0.99 * scale;
    // The scale is a float, and stands for a short decimal.
    builder.setFrame(QString::number(scale, 'g', 6).toDouble(), isZUp ? ZUp : YUp);
    return isZUp ? AffineMatrix::Identity() : AffineMatrix(Eigen::Scaling(1 / scale) * root);
}

void takeFbxFrame(const aiScene& scene, ModelBuilder& builder) {
    float centimeters = 1;
    qint32 upAxis = 1;
    if (scene.mMetaData) {
        scene.mMetaData->Get("UnitScaleFactor", centimeters);
        scene.mMetaData->Get("UpAxis", upAxis);
    }
    builder.setFrame(QString::number(double(centimeters) / 100, 'g', 6).toDouble(), upAxis == 2 ? ZUp : YUp);
}

}  // namespace

void readWithAssimp(const QString& path, Format format, ModelBuilder& builder) {
    const QByteArray bytes = format == Format::Collada ? tidiedCollada(readFileBytes(path)) : readFileBytes(path);
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    const aiScene* scene =
        importer.ReadFileFromMemory(bytes.constData(), size_t(bytes.size()),
                                    aiProcess_Triangulate | aiProcess_SortByPType | aiProcess_JoinIdenticalVertices,
                                    format == Format::Collada ? "dae" : "fbx");
    if (!scene || !scene->mRootNode)
        throw Refusal(FileText::tr("The file is damaged, or of a version that is not supported. %1")
                          .arg(QString::fromUtf8(importer.GetErrorString())));
    if (scene->HasAnimations())
        builder.warn(FileText::tr("Animations are left out."));
    AffineMatrix root = AffineMatrix::Identity();
    if (format == Format::Collada)
        root = takeColladaFrame(*scene, builder);
    else
        takeFbxFrame(*scene, builder);
    AssimpScene parts(*scene, QFileInfo(path).dir(), builder);
    if (scene->mRootNode->mNumMeshes > 0)
        return parts.add(*scene->mRootNode, root, Model::noParent);
    for (const aiNode* node : std::span(scene->mRootNode->mChildren, scene->mRootNode->mNumChildren))
        parts.add(*node, root * matrixOf(node->mTransformation), Model::noParent);
}

}  // namespace grip3d::convert
