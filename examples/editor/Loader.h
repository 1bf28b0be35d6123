#pragma once

#include <grip3d/Import.h>

#include <QFutureWatcher>
#include <QWidget>

class QLabel;
class QProgressBar;

/// Reads model files one after another off the GUI thread. While it works, it shows a progress bar and a Cancel button.
class Loader : public QWidget {
    Q_OBJECT

public:
    struct File {
        QString path;
        grip3d::Model model;
    };
    using Receiver = std::function<void(const QList<File>& files, const QStringList& errors)>;

    /// While a Hold exists, loaded files are not delivered, so that the scene does not change during a dialog or a
    /// drag.
    class Hold {
    public:
        explicit Hold(Loader& loader);
        ~Hold();
        Q_DISABLE_COPY_MOVE(Hold)

    private:
        Loader& m_loader;
    };

    explicit Loader(QWidget* parent = nullptr);
    ~Loader() override;

    /// Queues `paths` for reading, and passes them to `receiver` together, unless loading is cancelled.
    void load(const QStringList& paths, Receiver receiver);
    void cancel();

private:
    struct Job {
        QStringList remaining;
        Receiver receiver;
        QList<File> files;
        QStringList errors;
    };

    void startNextFile();
    void takeResult();
    void deliver();

    QLabel* m_label;
    QProgressBar* m_progress;
    QList<Job> m_jobs, m_read;
    int m_holds = 0;
    QFutureWatcher<grip3d::LoadResult> m_watcher;
};
