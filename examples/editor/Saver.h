#pragma once

#include <grip3d/Export.h>

#include <QFutureWatcher>
#include <functional>

/// Writes one model file at a time, off the GUI thread.
class Saver : public QObject {
public:
    /// Receives the error message, or an empty string on success.
    using Receiver = std::function<void(const QString& error)>;

    Saver();

    /// Starts saving, after waiting for any previous save to finish.
    void start(const grip3d::Model& model, const QString& path, Receiver receiver);
    /// Returns once the receiver has run. Meanwhile, windows are repainted but receive no input.
    void wait();

private:
    void deliver();

    QFutureWatcher<grip3d::SaveResult> m_watcher;
    Receiver m_receiver;
};
