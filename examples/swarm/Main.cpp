// 100,000 parts, each spinning about an axis of its own on the GPU. They can be selected and dragged as they spin.
#include <grip3d/ManipulatorWidget.h>

#include <QApplication>
#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QLabel>
#include <QMainWindow>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>
#include <QUndoStack>
#include <array>
#include <numbers>
#include <random>

namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

// The area grows with the count, so that the spacing between parts stays the same.
double radiusFor(int count) {
    return 8 + 0.9 * std::sqrt(count);
}

// A spiral galaxy.
void addSwarm(grip3d::Scene& scene, int count) {
    constexpr int arms = 3;
    // Objects that share a mesh are drawn with one instanced draw call.
    const std::array shapes{grip3d::Mesh::box({1.4, 1, 0.4}), grip3d::Mesh::cone(0.7, 1.4, 4),
                            grip3d::Mesh::cylinder(0.6, 1.2, 3)};
    const double radius = radiusFor(count);
    std::mt19937 random;
    std::uniform_real_distribution<double> fraction;
    std::normal_distribution<double> scatter;
    const auto anyVector = [&] { return Eigen::Vector3d{scatter(random), scatter(random), scatter(random)}; };

    const grip3d::Scene::Batch batch(scene);
    for (int i = 0; i < count; ++i) {
        const double out = std::sqrt(fraction(random));
        const double angle = fullTurn * (double(i % arms) / arms + 0.8 * out);
        const Eigen::Vector3d onArm(out * std::cos(angle), out * std::sin(angle), 0);
        const Eigen::Vector3d offArm = anyVector().cwiseProduct(Eigen::Vector3d(0.055, 0.055, 0.025));
        const grip3d::ObjectId part = scene.add(shapes[random() % shapes.size()], {radius * (onArm + offArm)});
        scene.setColor(part, QColor::fromHsvF(float(0.95 - 0.45 * out), 0.6F, 0.9F));
        scene.setSpin(part, anyVector(), 0.5 + 2 * fraction(random), fullTurn * fraction(random));
    }
}

class Swarm : public QMainWindow {
public:
    explicit Swarm(int count) {
        addSwarm(*m_view->scene(), count);
        m_view->setUndoStack(&m_undoStack);
        m_view->setGridVisible(false);
        m_view->setTool(grip3d::CombinedTool);
        // Close enough to see the nearest parts rotate.
        const double radius = radiusFor(count);
        m_view->cameraController()->lookAt(radius * Eigen::Vector3d(0, -1.15, 0.55), {0, -0.25 * radius, 0});
        setCentralWidget(m_view);
        addActionsBar();
        addFigures();
        statusBar()->showMessage(tr("Click a part, or drag a box from empty space, then drag a handle."));
        connect(m_view, &grip3d::ManipulatorWidget::statusChanged, this,
                [this](const QString& text) { statusBar()->showMessage(text); });
        setWindowTitle(tr("%L1 spinning parts").arg(count));
        resize(1280, 800);
    }

private:
    void addActionsBar() {
        QToolBar* bar = addToolBar(tr("Swarm"));
        bar->addAction(tr("Select all"), m_view, &grip3d::ManipulatorWidget::selectAll);
        bar->addAction(tr("Fit selection"), m_view, &grip3d::ManipulatorWidget::fitSelection);
        const auto addSwitch = [&](const QString& text, auto onToggled) {
            QAction* action = bar->addAction(text);
            action->setCheckable(true);
            connect(action, &QAction::toggled, this, onToggled);
        };
        addSwitch(tr("Pause"), [this](bool paused) {
            grip3d::Scene& scene = *m_view->scene();
            paused ? scene.setTime(scene.time()) : scene.resumeTime();
        });
        addSwitch(tr("Own origins"),
                  [this](bool own) { m_view->setPivot(own ? grip3d::IndividualOriginsPivot : grip3d::CenterPivot); });
        QAction* undo = m_undoStack.createUndoAction(this);
        undo->setShortcut(QKeySequence::Undo);
        bar->addAction(undo);
    }

    void addFigures() {
        auto* selected = new QLabel;
        auto* frameRate = new QLabel;
        statusBar()->addPermanentWidget(selected);
        statusBar()->addPermanentWidget(frameRate);
        connect(m_view, &grip3d::ManipulatorWidget::selectionChanged, selected,
                [this, selected] { selected->setText(tr("%L1 selected").arg(m_view->scene()->selection().size())); });
        connect(m_view, &QOpenGLWidget::frameSwapped, this, [this] { ++m_frames; });
        m_sinceFigures.start();
        auto* timer = new QTimer(this);
        timer->callOnTimeout(this, [this, frameRate] {
            const double perSecond = 1000.0 * std::exchange(m_frames, 0) / double(m_sinceFigures.restart());
            frameRate->setText(tr("%L1 frames/s").arg(perSecond, 0, 'f', 1));
        });
        timer->start(std::chrono::seconds(1));
    }

    grip3d::ManipulatorWidget* m_view = new grip3d::ManipulatorWidget(this);
    QUndoStack m_undoStack;
    QElapsedTimer m_sinceFigures;
    int m_frames = 0;
};

}  // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("count", "How many parts there are; 100000 by default.", "[count]");
    parser.process(application);
    const int count = parser.positionalArguments().value(0, "100000").toInt();
    if (count < 1) {
        qCritical("The count must be a whole number above zero.");
        return EXIT_FAILURE;
    }
    if (QString error; !grip3d::ManipulatorWidget::isOpenGLUsable(&error)) {
        qCritical("%s", qUtf8Printable(error));
        return EXIT_FAILURE;
    }
    Swarm window(count);
    window.show();
    return QApplication::exec();
}
