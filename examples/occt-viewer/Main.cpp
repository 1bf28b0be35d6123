// Grip3D's handles over Open CASCADE's own viewer, camera and navigation. It links Grip3D::Core alone.
#include "EditableView.h"

#include <QActionGroup>
#include <QApplication>
#include <QMainWindow>
#include <QStatusBar>
#include <QToolBar>
#include <QUndoStack>

int main(int argc, char* argv[]) {
#ifdef Q_OS_LINUX
    // Open CASCADE draws through GLX.
    qputenv("QT_QPA_PLATFORM", "xcb");
#endif
    // Open CASCADE checks the window for these buffers.
    QSurfaceFormat format;
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    QSurfaceFormat::setDefaultFormat(format);

    const QApplication application(argc, argv);
    QUndoStack undoStack;
    QMainWindow window;
    auto* view = new EditableView(&undoStack);
    view->addShape(makePlate(), {0, 0, -5});
    view->addShape(makeBracket(), {-15, 10, 20});
    view->addShape(makePin(), {35, -15, 15});

    QToolBar* bar = window.addToolBar(QObject::tr("Tools"));
    QActionGroup tools(nullptr);
    for (const auto& [text, tool] : {std::pair("Move", grip3d::TranslateTool), std::pair("Rotate", grip3d::RotateTool),
                                     std::pair("Scale", grip3d::ScaleTool), std::pair("Direct", grip3d::DirectTool)})
        tools.addAction(bar->addAction(text, view, [view, chosen = tool] { view->grip().setTool(chosen); }))
            ->setCheckable(true);
    tools.actions().first()->setChecked(true);
    bar->addSeparator();
    QAction* undo = undoStack.createUndoAction(&window);
    QAction* redo = undoStack.createRedoAction(&window);
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcut(QKeySequence::Redo);
    bar->addActions({undo, redo});

    window.setCentralWidget(view);
    window.setWindowTitle(QObject::tr("Open CASCADE viewer"));
    window.statusBar()->showMessage(
        QObject::tr("Click a part, then drag a handle or press G, R or S. Hold %1 to snap. Drag elsewhere to orbit.")
            .arg(grip3d::Bindings::modifierText(Qt::ControlModifier)));
    window.resize(1000, 700);
    window.show();
    return QApplication::exec();
}
