#include <grip3d/Import.h>

#include "import/FileBytes.h"
#include "import/Format.h"
#include "import/Readers.h"

#include <QFileInfo>
#include <QThreadPool>

namespace grip3d {
namespace {

Model readModel(const QString& path, const Progress& progress) {
    const QFileInfo file(path);
    const std::optional<Format> format = formatOfName(path);
    if (!format && file.isFile())
        throw Refusal(FileText::tr("The format is not supported. Use STL, OBJ, PLY, glTF or GLB."));
    const QByteArray bytes = readFileBytes(path, progress.stage(0, 0.1));
    if (bytes.isEmpty())
        throw Refusal(FileText::tr("The file is empty."));
    checkSignature(bytes, format.value());

    ModelBuilder builder;
    const Progress reading = progress.stage(0.1, 1);
    switch (format.value()) {
    case Format::Stl: readStl(bytes, builder, reading); break;
    case Format::Obj: readObj(bytes, file.dir(), builder, reading); break;
    case Format::Ply: readPly(bytes, builder, reading); break;
    case Format::Gltf: readGltf(bytes, file.dir(), builder, reading); break;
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

class LoadJob : public QRunnable {
public:
    explicit LoadJob(QString path) : m_path(std::move(path)) {
        m_promise.start();
        m_promise.setProgressRange(0, Progress::complete);
    }
    /// Hands the job to the pool, which deletes it.
    QFuture<LoadResult> post() {
        QFuture<LoadResult> future = m_promise.future();
        m_posted.store(true, std::memory_order_release);
        QThreadPool::globalInstance()->start(this);
        return future;
    }
    void run() override {
        // The pool's own lock is inside Qt, where a host's ThreadSanitizer cannot see it.
        if (!m_posted.load(std::memory_order_acquire))
            return;
        LoadResult result = loadResultOf(m_path, Progress(m_promise));
        m_promise.setProgressValue(Progress::complete);
        m_promise.addResult(std::move(result));
        m_promise.finish();
    }

private:
    QString m_path;
    QPromise<LoadResult> m_promise;
    std::atomic<bool> m_posted;
};

}  // namespace

std::optional<Model> loadModel(const QString& path, QString* error) {
    LoadResult result = loadResultOf(path, {});
    if (error)
        *error = result.error;
    return std::move(result.model);
}

QFuture<LoadResult> loadModelAsync(const QString& path) {
    return (new LoadJob(path))->post();
}

}  // namespace grip3d
