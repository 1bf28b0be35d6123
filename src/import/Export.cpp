#include <grip3d/Export.h>

#include "import/Format.h"
#include "import/Refusal.h"
#include "import/Writers.h"

#include <QFileInfo>
#include <QSaveFile>

namespace grip3d {
namespace {

void writeModel(const Model& model, const QString& path) {
    const QString extension = extensionOf(path);
    const auto write = extension == u"glb" ? writeGlb : extension == u"stl" ? writeStl : nullptr;
    if (!write)
        throw Refusal(FileText::tr("The format is not supported. End the name in .glb or .stl."));
    if (model.triangleCount() == 0)
        throw Refusal(FileText::tr("The model has no triangles."));
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(model, file);
        // Flushed first, so that a failure of the last buffered write cannot go unseen.
        if (file.flush() && file.commit())
            return;
    }
    throw Refusal(FileText::tr("The file cannot be written: %1.").arg(file.errorString()));
}

}  // namespace

bool saveModel(const Model& model, const QString& path, QString* error) {
    const QString cause = causeOfFailure([&] { writeModel(model, path); });
    if (error)
        *error = cause.isEmpty() ? cause : FileText::tr("Cannot save “%1”. %2").arg(QFileInfo(path).fileName(), cause);
    return cause.isEmpty();
}

QStringList saveNameFilters() {
    return {FileText::tr("Binary glTF (*.glb)"), FileText::tr("Binary STL (*.stl)")};
}

}  // namespace grip3d
