// A host that reads a model, shows it and drags it by a handle. It exits with 0 if all went as a host would expect.
#include <grip3d/Export.h>
#include <grip3d/Import.h>
#include <grip3d/ManipulatorWidget.h>

#include <QApplication>
#include <QDeadlineTimer>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <QUndoStack>
#include <QWindow>

#ifdef CONSUMER_STANDARD
static_assert(__cplusplus == CONSUMER_STANDARD, "Grip3D has changed its host's language standard");
#endif

namespace {

void expect(bool holds, const char* what) {
    if (!holds)
        qFatal("Expected that %s", what);
}

grip3d::Model cubeFromFile() {
    grip3d::Model cube;
    cube.add({QStringLiteral("Cube"), grip3d::Mesh::box({2, 2, 2}), {}, {}});
    const QTemporaryDir folder;
    const QString path = folder.filePath(QStringLiteral("cube.glb"));
    expect(grip3d::saveModel(cube, path), "the model is saved");
    grip3d::Model loaded = grip3d::loadModel(path).value_or(grip3d::Model());
    expect(loaded.triangleCount() == 12, "the model is read back");
    return loaded;
}

void showAndWait(QWidget& widget) {
    widget.show();
    const QDeadlineTimer deadline(std::chrono::seconds(20));
    while (!widget.windowHandle()->isExposed() && !deadline.hasExpired())
        QApplication::processEvents();
    expect(widget.windowHandle()->isExposed(), "the window is shown");
}

void drag(QWidget& widget, QPointF from, QPointF to) {
    const auto send = [&](QEvent::Type type, QPointF at, Qt::MouseButton button, Qt::MouseButtons buttons) {
        QMouseEvent event(type, at, widget.mapToGlobal(at), button, buttons, Qt::NoModifier);
        QApplication::sendEvent(&widget, &event);
    };
    send(QEvent::MouseButtonPress, from, Qt::LeftButton, Qt::LeftButton);
    send(QEvent::MouseMove, (from + to) / 2, Qt::NoButton, Qt::LeftButton);
    send(QEvent::MouseMove, to, Qt::NoButton, Qt::LeftButton);
    send(QEvent::MouseButtonRelease, to, Qt::LeftButton, Qt::NoButton);
}

}  // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    expect(grip3d::ManipulatorWidget::isOpenGLUsable(), "OpenGL is usable");
    QUndoStack undoStack;
    grip3d::ManipulatorWidget widget;
    widget.setUndoStack(&undoStack);
    grip3d::Scene& scene = *widget.scene();
    const grip3d::ObjectId cube = scene.add(cubeFromFile()).first();
    scene.setSelection({cube});
    widget.cameraController()->lookAt({0, -10, 3}, {0, 0, 0});
    showAndWait(widget);
    const QImage before = widget.grabFramebuffer();

    // Eigen types cross the boundary in both directions, where a difference in alignment would show.
    Eigen::Vector3d signalled = Eigen::Vector3d::Zero();
    grip3d::Edit edit;
    QObject::connect(&widget, &grip3d::ManipulatorWidget::translating,
                     [&](const Eigen::Vector3d& offset) { signalled = offset; });
    QObject::connect(&widget, &grip3d::ManipulatorWidget::finished, [&](const grip3d::Edit& done) { edit = done; });

    const grip3d::Camera camera = widget.cameraController()->camera();
    const Eigen::Vector3d grabbed(60 * camera.pixelSizeAt(camera.distance()), 0, 0);
    const Eigen::Vector3d offset(1.5, 0, 0);
    const QPointF from = camera.project(grabbed).value_or(QPointF());
    expect(widget.handleAt(from) == grip3d::GizmoHandle::TranslateX, "the X arrow is under the pointer");
    drag(widget, from, camera.project(grabbed + offset).value_or(QPointF()));

    expect(signalled.isApprox(offset, 1e-6), "the signal gives the offset");
    expect(edit.changes.size() == 1 && edit.changes.first().after == scene.transform(cube), "the edit has the change");
    expect(scene.worldMatrix(cube).translation().isApprox(offset, 1e-6), "the cube has moved");
    expect(widget.grabFramebuffer() != before, "the picture has changed");
    undoStack.undo();
    expect(scene.transform(cube) == grip3d::Transform(), "undo puts the cube back");
    return EXIT_SUCCESS;
}
