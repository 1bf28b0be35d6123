#pragma once

#include <grip3d/Manipulator.h>

#include <deque>

namespace grip3d {

/// Emits a Manipulator's signals one after another. Were a slot's own cancel announced from within that slot, later
/// receivers would hear of the end first, and of a stale motion last.
class EditSignals {
public:
    explicit EditSignals(Manipulator* owner) : m_owner(owner) {}

    void hold() { ++m_holds; }
    void release();
    void close() { m_owner = nullptr; }

    void started(const Edit& edit);
    /// Reports the channels that differ from the last report: first those that return to rest.
    void moved(const Motion& motion);
    void finished(const Edit& edit);
    void canceled();

private:
    Manipulator* m_owner;
    int m_holds = 0;
    Motion m_reported;
    std::deque<std::function<void(Manipulator&)>> m_queue;
};

}  // namespace grip3d
