#include "files/AssimpDecoder.h"

#include "files/Polygon.h"

#include <assimp/BaseImporter.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/importerdesc.h>
#include <assimp/scene.h>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>

namespace grip3d {
namespace {

struct AssimpLoader {
    const char* fileName;
    const char* nameInAssimp;
};

AssimpLoader loaderFor(AssimpInput::Syntax syntax) {
    if (syntax == AssimpInput::Syntax::Obj)
        return {"model.obj", "Wavefront"};
    return {"model.ply", "(PLY)"};
}

class MemoryFiles : public Assimp::IOSystem {
public:
    explicit MemoryFiles(const AssimpInput& input) : m_input(input) {}

    bool Exists(const char* path) const override { return find(path) != nullptr; }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override {
        const QByteArray* bytes = find(path);
        return bytes ? new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t*>(bytes->constData()), bytes->size())
                     : nullptr;
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    const QByteArray* find(QByteArrayView path) const {
        return path.endsWith(loaderFor(m_input.syntax).fileName) ? &m_input.file : nullptr;
    }

    const AssimpInput& m_input;
};

// Assimp ignores the result of Update(), but it catches the exception from a cancelled Progress and stops.
class AssimpProgress : public Assimp::ProgressHandler {
public:
    explicit AssimpProgress(const Progress& progress) : m_progress(progress) {}

    bool Update(float /*fraction*/) override { return true; }
    void UpdateFileRead(int done, int total) override {
        if (done < total)  // Assimp would not clean up after an exception from the last call
            m_progress.report(done, total);
    }

private:
    Progress m_progress;
};

void keepOnlyLoader(Assimp::Importer& importer, const AssimpLoader& wanted) {
    for (size_t i = importer.GetImporterCount(); i-- > 0;) {
        Assimp::BaseImporter* loader = importer.GetImporter(i);
        if (!QByteArrayView(loader->GetInfo()->mName).contains(wanted.nameInAssimp)) {
            importer.UnregisterLoader(loader);
            delete loader;
        }
    }
}

Triangles trianglesOf(const aiMesh& mesh, const Eigen::Vector3d& origin, Progress progress) {
    Triangles triangles;
    triangles.vertices.reserve(mesh.mNumVertices);
    for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices))
        triangles.vertices.emplace_back(origin + Eigen::Vector3d(vertex.x, vertex.y, vertex.z));
    triangles.indices.reserve(size_t(3) * mesh.mNumFaces);
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        progress.reportThrottled(&face - mesh.mFaces, mesh.mNumFaces);
        appendPolygon(triangles, {face.mIndices, face.mNumIndices});
    }
    return triangles;
}

}  // namespace

std::vector<Mesh> decodeWithAssimp(const AssimpInput& input, const Progress& progress) {
    if (input.pieces.empty())
        return {};
    const AssimpLoader loader = loaderFor(input.syntax);
    Assimp::Importer importer;  // owns the two handlers
    importer.SetIOHandler(new MemoryFiles(input));
    importer.SetProgressHandler(new AssimpProgress(progress.stage(0, 0.6)));
    keepOnlyLoader(importer, loader);
    const aiScene* scene = importer.ReadFile(loader.fileName, 0);
    if (!scene && qstrcmp(importer.GetErrorString(), std::bad_alloc().what()) == 0)
        throw std::bad_alloc();
    if (!scene || scene->mNumMeshes != input.pieces.size())
        throw Refusal(FileText::tr("The geometry is damaged. %1").arg(QString::fromUtf8(importer.GetErrorString())));

    std::vector<Mesh> meshes;
    const double share = 0.4 / double(input.pieces.size());
    for (const AssimpInput::Piece& piece : input.pieces) {
        const double start = 0.6 + share * double(meshes.size());
        const Triangles triangles =
            trianglesOf(*scene->mMeshes[meshes.size()], piece.origin, progress.stage(start, start + share / 2));
        if (std::ssize(triangles.indices) < 3 * piece.triangleCount)  // Assimp drops bad triangles
            throw Refusal(FileText::tr("A triangle has an index that is out of range."));
        meshes.push_back(meshOf(triangles));
    }
    return meshes;
}

}  // namespace grip3d
