#include "Saver.h"

#include <QEventLoop>

Saver::Saver() {
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Saver::deliver);
}

void Saver::start(const grip3d::Model& model, const QString& path, Receiver receiver) {
    wait();
    m_receiver = std::move(receiver);
    m_watcher.setFuture(grip3d::saveModelAsync(model, path));
}

void Saver::wait() {
    QEventLoop loop;
    connect(&m_watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    if (m_receiver)
        loop.exec(QEventLoop::ExcludeUserInputEvents);
}

void Saver::deliver() {
    std::exchange(m_receiver, {})(m_watcher.result().error);
}
