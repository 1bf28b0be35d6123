#include <grip3d/Import.h>

#include "files/Converter.h"
#include "files/FileBytes.h"
#include "files/Format.h"
#include "files/Readers.h"

#include <QFileInfo>
#include <QtConcurrentRun>

namespace grip3d {
namespace {

Model readModel(const QString& path, const Progress& progress) {
    const QFileInfo file(path);
    const std::optional<Format> format = formatOfName(path);
    if (!format && file.isFile())
        throw Refusal(FileText::tr(
            "The format is not supported. Use STL, OBJ, PLY, glTF, GLB, 3MF, STEP, IGES, Collada or FBX."));
    QByteArray bytes = readFileBytes(path, progress.stage(0, 0.1));
    if (bytes.isEmpty())
        throw Refusal(FileText::tr("The file is empty."));
    checkSignature(bytes, format.value());

    ModelBuilder builder;
    const Progress reading = progress.stage(0.1, 1);
    switch (format.value()) {
    case Format::Stl: readStl(std::move(bytes), builder, reading); break;
    case Format::Obj: readObj(std::move(bytes), file.dir(), builder, reading); break;
    case Format::Ply: readPly(std::move(bytes), file.dir(), builder, reading); break;
    case Format::Gltf: readGltf(bytes, file.dir(), builder, reading); break;
    case Format::ThreeMf: read3mf(bytes, builder, reading); break;
    case Format::Step:
    case Format::Iges:
    case Format::Collada:
    case Format::Fbx:
        bytes.clear();
        readGltf(convertToGlb(path, builder, reading.stage(0, 0.8)), {}, builder, reading.stage(0.8, 1));
    }
    return builder.finish(file.completeBaseName());
}

LoadResult loadResultOf(const QString& path, const Progress& progress) {
    LoadResult result;
    const QString cause = causeOfFailure([&] { result.model = readModel(path, progress); });
    if (!result.model)
        result.error = FileText::tr("Cannot open “%1”. %2").arg(QFileInfo(path).fileName(), cause);
    return result;
}

}  // namespace

std::optional<Model> loadModel(const QString& path, QString* error) {
    LoadResult result = loadResultOf(path, {});
    if (error)
        *error = result.error;
    return result.model;
}

Model turnedUpright(const Model& model, UpAxis from, UpAxis to) {
    Model turned = model;
    // fileUpAxis() says Y for every GLB, but one of ours may hold Z.
    turned.setUpAxis(model.upAxis() == ZUp ? ZUp : from);
    turned.setMetersPerUnit(std::nullopt);
    turned = turned.convertedTo(Meters, to);
    turned.setMetersPerUnit(model.metersPerUnit());
    return turned;
}

QFuture<LoadResult> loadModelAsync(const QString& path) {
    return QtConcurrent::run([path](QPromise<LoadResult>& promise) {
        promise.setProgressRange(0, Progress::complete);
        LoadResult result = loadResultOf(path, Progress(promise));
        promise.setProgressValue(Progress::complete);
        promise.addResult(std::move(result));
    });
}

}  // namespace grip3d
