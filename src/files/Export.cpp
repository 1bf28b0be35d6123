#include <grip3d/Export.h>

#include "files/Format.h"
#include "files/Refusal.h"
#include "files/Writers.h"

#include <QFileInfo>
#include <QtConcurrentRun>

namespace grip3d {
namespace {

void writeModel(const Model& model, const QString& path) {
    const QString extension = extensionOf(path);
    const auto write = extension == u"glb" ? writeGlb : extension == u"stl" ? writeStl : nullptr;
    if (!write)
        throw Refusal(FileText::tr("The format is not supported. End the name in .glb or .stl."));
    OutputFile file(path);
    write(model, file);
    file.commit();
}

}  // namespace

bool saveModel(const Model& model, const QString& path, QString* error) {
    const QString cause = causeOfFailure([&] { writeModel(model, path); });
    if (error)
        *error = cause.isEmpty() ? cause : FileText::tr("Cannot save “%1”. %2").arg(QFileInfo(path).fileName(), cause);
    return cause.isEmpty();
}

QFuture<SaveResult> saveModelAsync(const Model& model, const QString& path) {
    return QtConcurrent::run([model, path] {
        SaveResult result;
        saveModel(model, path, &result.error);
        return result;
    });
}

QStringList saveNameFilters() {
    return {FileText::tr("Binary glTF (*.glb)"), FileText::tr("Binary STL (*.stl)")};
}

}  // namespace grip3d
