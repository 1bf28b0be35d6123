// A full-screen room planner for fingers, with no need for a keyboard.
#include "Planner.h"

#include <QApplication>

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    if (QString error; !grip3d::ManipulatorWidget::isOpenGLUsable(&error)) {
        qCritical("%s", qUtf8Printable(error));
        return EXIT_FAILURE;
    }
    Planner planner;
    planner.showFullScreen();
    return QApplication::exec();
}
