// grip3d_wayland_compositor: runs a command as the client of a private compositor, whose input the client commands.
#include "platforms/wayland/Compositor.h"

#include <QGuiApplication>
#include <QLocalServer>
#include <QLocalSocket>
#include <QLoggingCategory>
#include <QProcess>
#include <QTemporaryDir>
#include <iostream>

namespace {

using namespace grip3d::test::wayland;

void serve(QLocalSocket* socket, Compositor& compositor) {
    QObject::connect(socket, &QLocalSocket::readyRead, socket, [socket, &compositor] {
        for (Command command; socket->bytesAvailable() >= qint64(sizeof command);) {
            socket->read(reinterpret_cast<char*>(&command), sizeof command);
            const Reply reply = compositor.run(command);
            socket->write(reinterpret_cast<const char*>(&reply), sizeof reply);
        }
    });
}

}  // namespace

int main(int argc, char** argv) {
    const int scale = argc > 2 ? QByteArray(argv[1]).toInt() : 0;
    if (scale < 1) {
        std::cerr << "Usage: grip3d_wayland_compositor SCALE COMMAND...\n";
        return 2;
    }
    const QTemporaryDir folder;
    qputenv("XDG_RUNTIME_DIR", folder.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("DISPLAY");
    // The arguments are the client's, and Qt would take those that it knows.
    int ownArgumentCount = 1;
    const QGuiApplication application(ownArgumentCount, argv);
    // It warns that it has no EGL, and about the damage of each frame. Neither matters when nothing is drawn.
    QLoggingCategory::setFilterRules("qt.waylandcompositor*.warning=false");
    Compositor compositor("wayland", scale);

    QLocalServer commands;
    if (!commands.listen(folder.filePath("commands"))) {
        std::cerr << commands.errorString().toStdString() << '\n';
        return EXIT_FAILURE;
    }
    QObject::connect(&commands, &QLocalServer::newConnection, &commands,
                     [&] { serve(commands.nextPendingConnection(), compositor); });

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "wayland");
    environment.insert("WAYLAND_DISPLAY", "wayland");
    environment.insert(socketVariable, commands.fullServerName());
    QProcess client;
    client.setProcessEnvironment(environment);
    client.setProcessChannelMode(QProcess::ForwardedChannels);
    QObject::connect(&client, &QProcess::finished, &client, [](int code, QProcess::ExitStatus status) {
        QCoreApplication::exit(status == QProcess::NormalExit ? code : EXIT_FAILURE);
    });
    client.start(argv[2], QStringList(argv + 3, argv + argc));
    if (!client.waitForStarted()) {
        std::cerr << argv[2] << ": " << client.errorString().toStdString() << '\n';
        return EXIT_FAILURE;
    }
    return QGuiApplication::exec();
}
