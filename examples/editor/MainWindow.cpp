#include "MainWindow.h"

#include "Arrangement.h"
#include "Commands.h"
#include "ui_MainWindow.h"

#include <grip3d/Icons.h>
#include <grip3d/TypedValue.h>

#include <QCloseEvent>
#include <QDir>
#include <QMetaEnum>
#include <QMimeData>
#include <QSettings>
#include <QtMath>

namespace {

QString formatTriple(const Eigen::Vector3d& values) {
    const grip3d::ValueFormat plain{grip3d::Quantity::Factor};
    return QString("%1   %2   %3")
        .arg(plain.format(values.x(), 3), plain.format(values.y(), 3), plain.format(values.z(), 3));
}

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

}  // namespace

MainWindow::MainWindow() : m_ui(std::make_unique<Ui::MainWindow>()) {
    m_ui->setupUi(this);
    setWindowIcon(grip3d::icon(grip3d::Icon::Combined));
    auto* loader = new Loader;
    m_ui->statusBar->addPermanentWidget(loader);
    m_document = std::make_unique<Document>(*m_ui->view, *loader);
    m_ui->history->setStack(m_document->undoStack());
    // The outliner would find the view by itself, but only once it is shown.
    m_ui->outliner->setView(m_ui->view);
    addCommands(*this, *m_ui, *m_document);

    const auto showTitle = [this] { setWindowTitle(m_document->title().replace("[*]", "[*][*]") + "[*]"); };
    showTitle();
    connect(m_document.get(), &Document::titleChanged, this, showTitle);
    connect(m_document.get(), &Document::replaced, this, &MainWindow::adaptToContent);
    connect(m_document.get(), &Document::saving, this, [this](const QString& path) {
        m_ui->statusBar->showMessage(tr("Saving %1...").arg(QDir::toNativeSeparators(path)));
    });
    connect(m_document.get(), &Document::unitAssumed, this, [this] {
        m_ui->statusBar->showMessage(
            tr("The file states no unit, so it is taken as millimetres. The Edit menu can convert it."));
    });
    connect(m_document.get(), &Document::saveFailed, m_ui->statusBar, &QStatusBar::clearMessage);
    connect(m_document.get(), &Document::saved, this, [this](const QString& path) {
        m_ui->statusBar->showMessage(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
    connect(m_document->undoStack(), &QUndoStack::cleanChanged, this,
            [this](bool isClean) { setWindowModified(!isClean); });
    connect(m_ui->view, &grip3d::ManipulatorWidget::selectionChanged, this, &MainWindow::releasePickedPivot);

    m_ui->view->setMinimumSize(320, 240);
    tabifyDockWidget(m_ui->signalsDock, m_ui->historyDock);
    m_ui->signalsDock->raise();
    resizeDocks({m_ui->outlinerDock, m_ui->transformDock}, {230, 270}, Qt::Horizontal);
    restoreSettings();
    m_ui->view->setFocus();
}

MainWindow::~MainWindow() {
    // Both emit signals during their destruction, which is too late for this window's slots to run.
    m_ui->view->disconnect(this);
    m_document->undoStack()->disconnect(this);
}

void MainWindow::start(const QStringList& paths) {
    if (!paths.isEmpty())
        return m_document->open(paths);
    m_document->showSample();
    m_ui->statusBar->showMessage(tr("Click a part and drag its handles, or drop model files here. F1 lists the keys."));
}

void MainWindow::showStarted(const grip3d::Edit& edit) {
    m_ui->editValue->setText(tr("%1: in progress").arg(edit.text));
    for (QLabel* value : {m_ui->offsetValue, m_ui->angleValue, m_ui->axisValue, m_ui->factorsValue})
        value->setText("–");
}

void MainWindow::showOffset(const Eigen::Vector3d& offset) {
    m_ui->offsetValue->setText(formatTriple(offset));
}

void MainWindow::showRotation(const Eigen::AngleAxisd& rotation) {
    m_ui->angleValue->setText(
        grip3d::ValueFormat{grip3d::Quantity::Angle}.format(qRadiansToDegrees(rotation.angle()), 2));
    m_ui->axisValue->setText(formatTriple(rotation.axis()));
}

void MainWindow::showFactors(const Eigen::Vector3d& factors) {
    m_ui->factorsValue->setText(formatTriple(factors));
}

void MainWindow::showFinished(const grip3d::Edit& edit) {
    m_ui->editValue->setText(tr("%1: finished").arg(edit.text));
}

void MainWindow::showCanceled() {
    m_ui->editValue->setText(tr("Cancelled"));
}

void MainWindow::adaptToContent() {
    releasePickedPivot();
    // A step of 1 is of no use on a part that is 0.07 long.
    m_ui->moveStep->setValue(roundLength(m_ui->view->scene()->bounds(), 0.02));
    m_ui->outliner->sceneModel()->refresh();
    m_ui->outliner->expandToDepth(0);
    m_ui->statusBar->clearMessage();
}

// The pivot was picked for the previous selection, and would leave the handles far from the new one. The toolbar can
// restore it.
void MainWindow::releasePickedPivot() {
    if (m_ui->view->pivot() == grip3d::CustomPivot)
        m_ui->view->setPivot(grip3d::CenterPivot);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_document->mayDiscard());
    if (event->isAccepted())
        saveSettings();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (localFilesIn(*event->mimeData()).isEmpty())
        return;
    // Never accept a move, because the file manager would then delete the files.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_document->add(localFilesIn(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::restoreSettings() {
    const QSettings settings;
    restoreGeometry(settings.value("geometry").toByteArray());
    restoreState(settings.value("docks").toByteArray());
    const int navigation = settings.value("navigation").toInt();
    if (QMetaEnum::fromType<grip3d::Navigation>().valueToKey(navigation))
        m_ui->view->setNavigation(grip3d::Navigation(navigation));
}

void MainWindow::saveSettings() const {
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("docks", saveState());
    settings.setValue("navigation", int(m_ui->view->navigation()));
}
