#pragma once

#include <grip3d/Export.h>

#include <QFutureWatcher>
#include <functional>

/// Writes one model file at a time, off the GUI thread.
class Saver : public QObject {
public:
    /// Gets the cause of a failure, or an empty string.
    using Receiver = std::function<void(const QString& error)>;

    Saver();

    /// Waits for the file before, if there is one.
    void start(const grip3d::Model& model, const QString& path, Receiver receiver);
    /// Returns once the receiver has run. Meanwhile, windows are painted and take no input.
    void wait();

private:
    void deliver();

    QFutureWatcher<grip3d::SaveResult> m_watcher;
    Receiver m_receiver;
};
