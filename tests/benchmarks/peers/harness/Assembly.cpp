#include "harness/Assembly.h"

#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <assimp/Importer.hpp>

#include <map>
#include <numbers>
#include <span>
#include <stdexcept>

namespace grip3d::bench {
namespace {

MeshData convert(const aiMesh& source, const Eigen::Matrix3d& distortion) {
    MeshData mesh;
    for (const aiVector3D& vertex : std::span(source.mVertices, source.mNumVertices))
        mesh.vertices.emplace_back(distortion * Vec3(vertex.x, vertex.y, vertex.z));
    const int second = distortion.determinant() < 0 ? 2 : 1;
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces))
        mesh.indices.insert(mesh.indices.end(), {face.mIndices[0], face.mIndices[second], face.mIndices[3 - second]});
    return mesh;
}

class Flattener {
public:
    explicit Flattener(const aiScene& source) : m_source(source) {}

    void visit(const aiNode& node, const Eigen::Affine3d& parent) {
        const Eigen::Map<const Eigen::Matrix<ai_real, 4, 4, Eigen::RowMajor>> local(node.mTransformation[0]);
        const Eigen::Affine3d world(parent.matrix() * local.cast<double>());
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
            if (m_source.mMeshes[mesh]->mPrimitiveTypes & aiPrimitiveType_TRIANGLE)
                addPart(mesh, world);
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
            visit(*child, world);
    }

    SceneData takeScene() { return std::move(m_scene); }

private:
    void addPart(unsigned sourceMesh, const Eigen::Affine3d& world) {
        ObjectData part{.mesh = std::uint32_t(m_scene.meshes.size()), .position = world.translation()};
        const Eigen::Matrix3d linear = world.linear();
        if (linear.isUnitary(1e-4) && linear.determinant() > 0) {
            part.rotation = Eigen::Quaterniond(linear).normalized();
            const auto [shared, isNew] = m_sharedMeshes.try_emplace(sourceMesh, part.mesh);
            if (isNew)
                m_scene.meshes.push_back(convert(*m_source.mMeshes[sourceMesh], Eigen::Matrix3d::Identity()));
            part.mesh = shared->second;
        } else {
            // Placements are rigid, so a scaled or mirrored part gets a mesh of its own.
            m_scene.meshes.push_back(convert(*m_source.mMeshes[sourceMesh], linear));
        }
        m_scene.objects.push_back(part);
    }

    const aiScene& m_source;
    std::map<unsigned, std::uint32_t> m_sharedMeshes;
    SceneData m_scene;
};

}  // namespace

SceneData readAssembly(const std::filesystem::path& file) {
    Assimp::Importer importer;
    const aiScene* source = importer.ReadFile(
        file.string(), aiProcess_Triangulate | aiProcess_SortByPType | aiProcess_JoinIdenticalVertices);
    if (!source)
        throw std::runtime_error(std::string("Cannot read the assembly: ") + importer.GetErrorString());
    Flattener flattener(*source);
    flattener.visit(*source->mRootNode, Eigen::Affine3d(Eigen::AngleAxisd(std::numbers::pi / 2, Vec3::UnitX())));
    SceneData scene = flattener.takeScene();
    if (scene.objects.empty())
        throw std::runtime_error("The assembly has no triangles: " + file.string());
    return scene;
}

}  // namespace grip3d::bench
