#include "MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTextStream>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Grip3D");
    QApplication::setApplicationName("editor");
    QApplication::setApplicationDisplayName(MainWindow::tr("Grip3D Editor"));

    QCommandLineParser arguments;
    arguments.setApplicationDescription(MainWindow::tr("Arranges 3D models."));
    arguments.addHelpOption();
    arguments.addPositionalArgument("model", MainWindow::tr("STL, OBJ, PLY, glTF or GLB files to open."), "[model...]");
    arguments.process(application);

    if (QString cause; !grip3d::ManipulatorWidget::isOpenGLUsable(&cause)) {
        QTextStream(stderr) << MainWindow::tr("The editor cannot start. %1").arg(cause) << Qt::endl;
        return EXIT_FAILURE;
    }

    MainWindow window;
    window.start(arguments.positionalArguments());
    window.show();
    return QApplication::exec();
}
