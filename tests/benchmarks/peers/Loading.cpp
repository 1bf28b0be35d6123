// Compares loading a file, through to a mesh with normals, with Assimp and VTK. Each load has a process of its own.
#include <grip3d/Export.h>
#include <grip3d/Import.h>

#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <vtkCompositeDataSet.h>
#include <vtkDataObjectTreeRange.h>
#include <vtkGLTFReader.h>
#include <vtkNew.h>
#include <vtkOBJReader.h>
#include <vtkPLYReader.h>
#include <vtkPolyData.h>
#include <vtkPolyDataNormals.h>
#include <vtkSTLReader.h>
#include <assimp/Importer.hpp>

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <fstream>
#include <print>

namespace {

// Each returns the number of triangles.
qint64 loadWithGrip3D(const QString& path) {
    return grip3d::loadModel(path).value_or(grip3d::Model()).triangleCount();
}

qint64 loadWithAssimp(const QString& path) {
    // Joining vertices is left out, which favours Assimp: its meshes are drawable without.
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(path.toStdString(), aiProcess_Triangulate | aiProcess_GenSmoothNormals);
    return scene ? scene->mMeshes[0]->mNumFaces : 0;
}

template <typename Reader>
qint64 loadWithVtkReader(const QString& path) {
    const vtkNew<Reader> reader;
    reader->SetFileName(path.toUtf8().constData());
    reader->Update();
    auto* mesh = vtkPolyData::SafeDownCast(reader->GetOutputDataObject(0));
    if (auto* tree = vtkDataObjectTree::SafeDownCast(reader->GetOutputDataObject(0))) {
        for (vtkDataObject* leaf : vtk::Range(tree, vtk::DataObjectTreeOptions::TraverseSubTree |
                                                        vtk::DataObjectTreeOptions::VisitOnlyLeaves |
                                                        vtk::DataObjectTreeOptions::SkipEmptyNodes))
            mesh = vtkPolyData::SafeDownCast(leaf);
        // The GLB has normals.
        return mesh ? mesh->GetNumberOfPolys() : 0;
    }
    const vtkNew<vtkPolyDataNormals> normals;
    normals->SetInputData(mesh);
    normals->ConsistencyOff();
    normals->Update();
    return normals->GetOutput()->GetNumberOfPolys();
}

qint64 loadWithVtk(const QString& path) {
    const auto load = path.endsWith(u".stl")   ? loadWithVtkReader<vtkSTLReader>
                      : path.endsWith(u".obj") ? loadWithVtkReader<vtkOBJReader>
                      : path.endsWith(u".ply") ? loadWithVtkReader<vtkPLYReader>
                                               : loadWithVtkReader<vtkGLTFReader>;
    return load(path);
}

constexpr std::array loaders{loadWithGrip3D, loadWithAssimp, loadWithVtk};

double megabytesOf(const std::string& field) {
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(field))
            return std::stod(line.substr(field.size() + 1)) * 1024 / 1e6;
    }
    return 0;
}

void writeFiles(const grip3d::Mesh& mesh, const QString& base) {
    grip3d::Model model;
    model.add({{}, mesh, {}, {}});
    grip3d::saveModel(model, base + ".stl");
    grip3d::saveModel(model, base + ".glb");
    std::ofstream obj(base.toStdString() + ".obj"), ply(base.toStdString() + ".ply", std::ios::binary);
    std::print(ply,
               "ply\nformat binary_little_endian 1.0\nelement vertex {}\nproperty float x\nproperty float y\nproperty "
               "float z\n"
               "element face {}\nproperty list uchar int vertex_indices\nend_header\n",
               mesh.vertices().size(), mesh.triangleCount());
    for (const Eigen::Vector3d& vertex : mesh.vertices()) {
        std::println(obj, "v {:.6f} {:.6f} {:.6f}", vertex.x(), vertex.y(), vertex.z());
        ply.write(reinterpret_cast<const char*>(Eigen::Vector3f(vertex.cast<float>()).data()), 12);
    }
    for (size_t i = 0; i < mesh.indices().size(); i += 3) {
        const quint32* corners = &mesh.indices()[i];
        std::println(obj, "f {} {} {}", corners[0] + 1, corners[1] + 1, corners[2] + 1);
        ply.put(3).write(reinterpret_cast<const char*>(corners), 12);
    }
}

struct Load {
    double seconds, megabytes;
};

// Returns the median of three, or NaN if the loader gets the model wrong.
Load measure(size_t loader, const QString& path, qint64 triangles) {
    std::array<Load, 3> loads{};
    for (Load& load : loads) {
        QProcess process;
        process.start(QCoreApplication::applicationFilePath(), {QString::number(loader), path});
        process.waitForFinished(-1);
        const QByteArrayList words = process.readAllStandardOutput().split(' ');
        if (words.value(0).toLongLong() != triangles)
            return {qQNaN(), qQNaN()};
        load = {words.value(1).toDouble(), words.value(2).toDouble()};
    }
    std::ranges::sort(loads, {}, &Load::seconds);
    return loads[1];
}

void compareLoaders() {
    std::println("| file | triangles | MB | Grip3D, s | Assimp, s | VTK, s | ratio | Grip3D's peak memory, MB |");
    for (const int segments : {1000, 3162}) {
        const QTemporaryDir folder;
        const grip3d::Mesh mesh = grip3d::Mesh::torus(100, 40, segments);
        writeFiles(mesh, folder.filePath("torus"));
        for (const char* format : {"stl", "obj", "ply", "glb"}) {
            const QString path = folder.filePath("torus.") + format;
            const auto timeOf = [&](size_t loader) { return measure(loader, path, mesh.triangleCount()); };
            const Load ours = timeOf(0), assimp = timeOf(1), vtk = timeOf(2);
            std::println("| {} | {} | {:.0f} | {:.2f} | {:.2f} | {:.2f} | {:.1f} | {:.0f} |", format,
                         mesh.triangleCount(), double(QFileInfo(path).size()) / 1e6, ours.seconds, assimp.seconds,
                         vtk.seconds, std::fmin(assimp.seconds, vtk.seconds) / ours.seconds, ours.megabytes);
        }
    }
}

}  // namespace

int main(int argc, char* argv[]) try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3) {
        compareLoaders();
        return 0;
    }
    const double before = megabytesOf("VmRSS");
    QElapsedTimer timer;
    timer.start();
    const qint64 triangles = loaders.at(arguments[1].toUInt())(arguments[2]);
    std::print("{} {} {}", triangles, double(timer.nsecsElapsed()) / 1e9, megabytesOf("VmHWM") - before);
    return 0;
} catch (const std::exception& failure) {
    qCritical("%s", failure.what());
    return 1;
}
