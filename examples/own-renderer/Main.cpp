// A host that draws and picks its own model, and has a tool of its own. Grip3D adds handles, the camera and undo.
#include "Balls.h"
#include "Tape.h"

#include <QActionGroup>
#include <QApplication>
#include <QMainWindow>
#include <QStatusBar>
#include <QToolBar>
#include <QUndoStack>

namespace {

class HostWindow : public QMainWindow {
public:
    HostWindow() {
        setCentralWidget(&m_view);
        m_view.setUndoStack(&m_undoStack);
        m_view.setTool(grip3d::CombinedTool);
        m_view.setPaintHook([this](const grip3d::Camera& camera) { m_balls.draw(m_renderer, camera); });
        addObjects();
        addActionsBar();
        connect(&m_view, &grip3d::ManipulatorWidget::statusChanged, this,
                [this](const QString& text) { statusBar()->showMessage(text); });
        statusBar()->showMessage(tr("The host draws the balls; Grip3D draws the ring."));
        setWindowTitle(tr("Own renderer"));
        resize(1000, 700);
    }

    ~HostWindow() override { m_view.setPaintHook({}); }

private:
    void addObjects() {
        m_balls.add({0, 0, 30}, 30, QColor(0x3f7fc4));
        m_balls.add({-75, -25, 14}, 14, QColor(0x8e5fb5));
        m_view.scene()->setSelection({m_balls.add({75, 15, 18}, 18, QColor(0x3f9e73))});
        // It passes in front of the large ball and behind it, which shows that both share one depth buffer.
        const grip3d::Quat tilt(Eigen::AngleAxisd(0.35, Eigen::Vector3d::UnitY()));
        m_view.scene()->add(grip3d::Mesh::torus(42, 3, 96), {{0, 0, 30}, tilt});
        m_view.fitAll();
    }

    void addActionsBar() {
        QToolBar* bar = addToolBar(tr("Tools"));
        auto* tools = new QActionGroup(this);
        const auto addTool = [&](const QString& text, grip3d::Tool tool, grip3d::HostTool* hostTool) {
            QAction* action = tools->addAction(text);
            action->setCheckable(true);
            action->setChecked(tool == m_view.tool());
            connect(action, &QAction::triggered, this, [this, tool, hostTool] {
                m_tape.cancel();
                m_view.setTool(tool);
                m_view.setHostTool(hostTool);
            });
        };
        addTool(tr("Handles"), grip3d::CombinedTool, nullptr);
        addTool(tr("Drag"), grip3d::DirectTool, nullptr);
        addTool(tr("Measure"), grip3d::SelectTool, &m_tape);
        bar->addActions(tools->actions());
        bar->addSeparator();
        QAction* undo = m_undoStack.createUndoAction(this);
        undo->setShortcut(QKeySequence::Undo);
        bar->addAction(undo);
    }

    QUndoStack m_undoStack;
    grip3d::ManipulatorWidget m_view;
    BallRenderer m_renderer;
    Balls m_balls{*m_view.scene()};
    Tape m_tape{m_view};
};

}  // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    if (QString error; !grip3d::ManipulatorWidget::isOpenGLUsable(&error)) {
        qCritical("%s", qUtf8Printable(error));
        return EXIT_FAILURE;
    }
    HostWindow window;
    window.show();
    return QApplication::exec();
}
