#pragma once

#include "base/SignalQueue.h"

#include <grip3d/Manipulator.h>

#include <deque>

namespace grip3d {

/// The pending signals of a Manipulator, in the order in which they arose. Without the queue, a slot that cancels
/// would make later receivers see canceled() first and a stale motion last.
class EditSignals final : public SignalQueue {
public:
    explicit EditSignals(Manipulator* owner) : m_owner(owner) {}

    void started(const Edit& edit);
    /// Reports the channels that changed since the last report. Those that return to rest come first.
    void moved(const Motion& motion);
    /// Reports them if their pairs of objects have changed.
    void touched(const QList<Contact>& contacts);
    /// Reports that all channels are at rest again.
    void movedBack();
    void finished(const Edit& edit);
    void canceled();
    /// Queues something else that runs the host's slots.
    void post(std::function<void()> call);

private:
    bool emitNext() override;

    Manipulator* m_owner;
    Motion m_reported;
    QList<Contact> m_contacts;
    std::deque<std::function<void(Manipulator&)>> m_queue;
};

}  // namespace grip3d
