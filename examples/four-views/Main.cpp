// Four views of one scene. The selection and a drag show live in all of them, and they share one undo stack.
#include <grip3d/ManipulatorWidget.h>

#include <QActionGroup>
#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QMainWindow>
#include <QStatusBar>
#include <QToolBar>
#include <QUndoStack>

namespace {

void addParts(grip3d::Scene& scene) {
    using grip3d::Mesh;
    scene.setColor(scene.add(Mesh::box({120, 80, 10}), {{0, 0, 5}}), QColor(0x8d99a6));
    scene.setColor(scene.add(Mesh::cylinder(14, 50), {{-35, 15, 35}}), QColor(0x5b8fc7));
    scene.setColor(scene.add(Mesh::torus(16, 5), {{0, -16, 15}}), QColor(0x6fae8b));
    const grip3d::ObjectId cone = scene.add(Mesh::cone(16, 36), {{36, 14, 28}});
    scene.setColor(cone, QColor(0xc9a45c));
    scene.setSelection({cone});
}

class FourViews : public QMainWindow {
public:
    FourViews() {
        addParts(m_scene);
        setCentralWidget(new QWidget);
        auto* grid = new QGridLayout(centralWidget());
        grid->setContentsMargins({});
        grid->setSpacing(2);
        grid->addWidget(addView(tr("Top"), grip3d::TopView, grip3d::OrthographicProjection), 0, 0);
        grid->addWidget(addView(tr("Perspective"), grip3d::IsometricView, grip3d::PerspectiveProjection), 0, 1);
        grid->addWidget(addView(tr("Front"), grip3d::FrontView, grip3d::OrthographicProjection), 1, 0);
        grid->addWidget(addView(tr("Right"), grip3d::RightView, grip3d::OrthographicProjection), 1, 1);
        addActionsBar();
        setWindowTitle(tr("Four views"));
        statusBar()->showMessage(tr("Drag a handle in any view."));
        resize(1100, 800);
    }

private:
    QWidget* addView(const QString& title, grip3d::StandardView side, grip3d::Projection projection) {
        auto* view = new grip3d::ManipulatorWidget;
        view->setScene(&m_scene);
        view->setUndoStack(&m_undoStack);
        view->setProjection(projection);
        view->setView(side);
        view->fitAll();
        // Only the view in which an edit began reports it.
        connect(view, &grip3d::ManipulatorWidget::statusChanged, this,
                [this](const QString& text) { statusBar()->showMessage(text); });

        if (projection == grip3d::OrthographicProjection) {
            // A drawing view stays square on, so what would orbit pans.
            grip3d::Bindings bindings = view->bindings();
            for (grip3d::DragBinding& drag : bindings.drags) {
                if (drag.action == grip3d::CameraAction::Orbit)
                    drag.action = grip3d::CameraAction::Pan;
            }
            bindings.oneFinger = grip3d::CameraAction::Pan;
            view->setBindings(bindings);
            view->setViewCubeVisible(false);
        }
        auto* caption = new QLabel(title, view);
        caption->setAttribute(Qt::WA_TransparentForMouseEvents);
        caption->move(8, 6);
        m_views.append(view);
        return view;
    }

    void addActionsBar() {
        QToolBar* bar = addToolBar(tr("Tools"));
        auto* tools = new QActionGroup(this);
        const auto addTool = [&](const QString& text, grip3d::Tool tool) {
            QAction* action = tools->addAction(text);
            action->setCheckable(true);
            action->setChecked(tool == m_views.first()->tool());
            for (grip3d::ManipulatorWidget* view : m_views)
                connect(action, &QAction::triggered, view, [view, tool] { view->setTool(tool); });
        };
        addTool(tr("Move"), grip3d::TranslateTool);
        addTool(tr("Rotate"), grip3d::RotateTool);
        addTool(tr("Scale"), grip3d::ScaleTool);
        addTool(tr("Box"), grip3d::BoxTool);
        bar->addActions(tools->actions());
        bar->addSeparator();

        QAction* fit = bar->addAction(tr("Fit all"));
        for (grip3d::ManipulatorWidget* view : m_views)
            connect(fit, &QAction::triggered, view, &grip3d::ManipulatorWidget::fitAll);
        QAction* undo = m_undoStack.createUndoAction(this);
        QAction* redo = m_undoStack.createRedoAction(this);
        undo->setShortcut(QKeySequence::Undo);
        redo->setShortcut(QKeySequence::Redo);
        bar->addActions({undo, redo});
    }

    grip3d::Scene m_scene;
    QUndoStack m_undoStack;
    QList<grip3d::ManipulatorWidget*> m_views;
};

}  // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    if (QString error; !grip3d::ManipulatorWidget::isOpenGLUsable(&error)) {
        qCritical("%s", qUtf8Printable(error));
        return EXIT_FAILURE;
    }
    FourViews window;
    window.show();
    return QApplication::exec();
}
