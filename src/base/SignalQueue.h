#pragma once

#include <QtGlobal>
#include <memory>

namespace grip3d {

/// Holds signals back until the state that they report is consistent, then emits them one at a time. Signals that a
/// slot causes wait until the current one has reached all receivers, so every receiver sees the same order.
class SignalQueue {
public:
    SignalQueue() = default;
    Q_DISABLE_COPY_MOVE(SignalQueue)

    void hold() { ++m_holds; }
    void release() {
        while (m_holds == 1 && !m_isClosed && emitNext()) {
        }
        --m_holds;
    }
    /// Call it when the sender is destroyed. Nothing is emitted afterwards.
    void close() { m_isClosed = true; }
    bool isClosed() const { return m_isClosed; }

protected:
    ~SignalQueue() = default;

private:
    /// Returns false if nothing is pending.
    virtual bool emitNext() = 0;

    int m_holds = 0;
    bool m_isClosed = false;
};

/// Holds the `pendingSignals()` of an object for its own lifetime. It also keeps the object alive, because a slot may
/// delete its public owner.
template <typename Sender>
class SignalBatch {
public:
    explicit SignalBatch(std::shared_ptr<Sender> sender) : m_sender(std::move(sender)) {
        m_sender->pendingSignals().hold();
    }
    ~SignalBatch() { m_sender->pendingSignals().release(); }
    Q_DISABLE_COPY_MOVE(SignalBatch)

    Sender* operator->() const { return m_sender.get(); }
    Sender& operator*() const { return *m_sender; }

private:
    std::shared_ptr<Sender> m_sender;
};

}  // namespace grip3d
