// A box with handles; the title bar shows what a drag does.
#include <grip3d/ManipulatorWidget.h>

#include <QApplication>

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    if (QString error; !grip3d::ManipulatorWidget::isOpenGLUsable(&error)) {
        qCritical("%s", qUtf8Printable(error));
        return EXIT_FAILURE;
    }

    grip3d::ManipulatorWidget widget;
    const grip3d::ObjectId box = widget.scene()->add(grip3d::Mesh::box({40, 30, 20}), {{0, 0, 10}});
    widget.scene()->setSelection({box});
    widget.setTool(grip3d::CombinedTool);
    widget.cameraController()->lookAt({70, -110, 70}, {0, 0, 10});
    QObject::connect(&widget, &grip3d::ManipulatorWidget::statusChanged, &widget, &QWidget::setWindowTitle);
    widget.show();
    return QApplication::exec();
}
