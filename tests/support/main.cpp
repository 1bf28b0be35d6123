#include "support/Checks.h"
#include "support/Leaks.h"

#include <QApplication>
#include <QSurfaceFormat>
#include <QTemporaryDir>

namespace {

void failOnWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    // The script that starts Wine lists those that Qt cannot avoid there.
    const QStringList expected = qEnvironmentVariable("GRIP3D_EXPECTED_WARNINGS").split(u'|', Qt::SkipEmptyParts);
    if (type == QtDebugMsg || type == QtInfoMsg ||
        std::ranges::any_of(expected, [&](const QString& start) { return message.startsWith(start); }))
        return;
    ADD_FAILURE() << "Unexpected warning: " << message.toStdString();
}

void chooseContext(const QByteArrayList& arguments) {
    QSurfaceFormat format;
    if (const bool core = arguments.contains("--context=core"); core || arguments.contains("--context=compatibility")) {
        format.setVersion(3, 3);
        format.setProfile(core ? QSurfaceFormat::CoreProfile : QSurfaceFormat::CompatibilityProfile);
    } else if (arguments.contains("--context=es")) {
        format.setVersion(3, 0);
        format.setRenderableType(QSurfaceFormat::OpenGLES);
    }
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts, arguments.contains("--context=shared"));
}

}  // namespace

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    chooseContext(QByteArrayList(argv, argv + argc));
    // Qt warns where there is none, as in a container.
    const QTemporaryDir runtime;
    if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
        qputenv("XDG_RUNTIME_DIR", runtime.path().toLocal8Bit());
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    qInstallMessageHandler(failOnWarning);
    const int result = RUN_ALL_TESTS();
    qInstallMessageHandler(nullptr);
    grip3d::test::checkForLeaks();
    return result;
}
