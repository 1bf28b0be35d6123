#include "files/Converter.h"

#include "files/FileBytes.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <dlfcn.h>
#include <sys/resource.h>
#endif

namespace grip3d {
namespace {

QString findConverter() {
    if (!qEnvironmentVariableIsEmpty("GRIP3D_CONVERT"))
        return QStandardPaths::findExecutable(qEnvironmentVariable("GRIP3D_CONVERT"));
    QStringList folders;
#ifdef Q_OS_UNIX
    // The build tree has it beside this library, and an installation in its folder of programs.
    if (Dl_info library{}; dladdr(reinterpret_cast<void*>(&findConverter), &library) != 0) {
        const QDir folder = QFileInfo(QFileInfo(QFile::decodeName(library.dli_fname)).canonicalFilePath()).dir();
        if (folder.isAbsolute())
            folders << folder.path() << folder.filePath(QStringLiteral(GRIP3D_PROGRAMS_FROM_LIBRARIES));
    }
#endif
    if (QCoreApplication::instance())
        folders << QCoreApplication::applicationDirPath();
#ifdef GRIP3D_CONVERTER_FOLDER
    folders << QStringLiteral(GRIP3D_CONVERTER_FOLDER);
#endif
    const QString name = QStringLiteral("grip3d-convert");
    const QString found = folders.isEmpty() ? QString() : QStandardPaths::findExecutable(name, folders);
    return found.isEmpty() ? QStandardPaths::findExecutable(name) : found;
}

int limitFrom(const char* variable, int fallback) {
    const int value = qEnvironmentVariableIntValue(variable);
    return value > 0 ? value : fallback;
}

// Returns the end of what the process has printed.
QByteArray runToEnd(QProcess& process, const Progress& progress) {
    constexpr qsizetype mostKept = 1 << 20;
    const int seconds = limitFrom("GRIP3D_CONVERT_SECONDS", 600);
#ifdef Q_OS_UNIX
    process.setChildProcessModifier([bytes = rlim_t(limitFrom("GRIP3D_CONVERT_MIB", 8192)) << 20] {
        const rlimit memory{bytes, bytes}, none{0, 0};
        setrlimit(RLIMIT_DATA, &memory);
        setrlimit(RLIMIT_CORE, &none);
    });
#endif
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start();
    if (!process.waitForStarted())
        throw Refusal(FileText::tr("The program grip3d-convert cannot be started: %1.").arg(process.errorString()));
    const auto ending = qScopeGuard([&] {
        process.kill();
        process.waitForFinished();
    });
    QByteArray messages;
    QElapsedTimer timer;
    for (timer.start(); process.state() != QProcess::NotRunning;) {
        process.waitForFinished(20);
        messages = (messages + process.readAllStandardError()).right(mostKept);
        // The libraries cannot say how far they are.
        progress.report(timer.elapsed(), timer.elapsed() + 5000);
        if (timer.hasExpired(1000LL * seconds))
            throw Refusal(FileText::tr("Converting it takes longer than the limit of %1 s.").arg(seconds));
    }
    return messages;
}

}  // namespace

QByteArray convertToGlb(const QString& path, ModelBuilder& builder, const Progress& progress) {
    const QString program = findConverter();
    if (program.isEmpty() && !qEnvironmentVariableIsEmpty("GRIP3D_CONVERT"))
        throw Refusal(FileText::tr("GRIP3D_CONVERT names “%1”, which is not a program. Install grip3d-convert there.")
                          .arg(qEnvironmentVariable("GRIP3D_CONVERT")));
    if (program.isEmpty()) {
        throw Refusal(
            FileText::tr("This format needs the program grip3d-convert, which was not found. Install Grip3D with "
                         "GRIP3D_BUILD_CONVERTER, which needs Open CASCADE and Assimp."));
    }
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Refusal(FileText::tr("There is no temporary folder to convert it in: %1.").arg(folder.errorString()));
    const QString output = folder.filePath(QStringLiteral("model.glb"));
    QProcess process;
    process.setProgram(program);
    process.setArguments({QFileInfo(path).absoluteFilePath(), output});
    for (const QByteArray& line : runToEnd(process, progress).split('\n')) {
        if (line.startsWith(converterError))
            throw Refusal(QString::fromUtf8(line.sliced(converterError.size()).trimmed()));
        if (line.startsWith(converterWarning))
            builder.warn(QString::fromUtf8(line.sliced(converterWarning.size()).trimmed()));
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Refusal(
            FileText::tr("The converter has crashed. The file may be damaged, or need more memory than the limit."));
    return readFileBytes(output);
}

}  // namespace grip3d
