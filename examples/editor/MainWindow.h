#pragma once

#include "Document.h"

#include <QMainWindow>
#include <memory>

namespace Ui {
class MainWindow;
}

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens `paths`, or shows the sample if there are none.
    void start(const QStringList& paths);

public Q_SLOTS:
    // The form connects the view's signals to these.
    void showStarted(const grip3d::Edit& edit);
    void showOffset(const Eigen::Vector3d& offset);
    void showRotation(const Eigen::AngleAxisd& rotation);
    void showFactors(const Eigen::Vector3d& factors);
    void showFinished(const grip3d::Edit& edit);
    void showCanceled();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void adaptToContent();
    void releasePickedPivot();
    void restoreSettings();
    void saveSettings() const;

    std::unique_ptr<Ui::MainWindow> m_ui;
    std::unique_ptr<Document> m_document;
};
