#pragma once

#include <grip3d/SceneCommand.h>

#include <QScopedValueRollback>
#include <functional>

namespace grip3d {

/// Lets a scene have one edit at a time, and lets the scene cancel it.
class EditLock {
public:
    bool isAvailable() const { return !m_cancel && !m_isBlocked && !m_isClosed && !SceneCommand::isReplaying(); }
    /// `cancel` must cancel the edit, which releases the lock.
    void acquire(std::function<void()> cancel) { m_cancel = std::move(cancel); }
    void release() { m_cancel = nullptr; }

    /// Cancels the edit in progress, if any. Its slots may do anything, except begin another edit.
    void cancelEdit() {
        const QScopedValueRollback blocked(m_isBlocked, true);
        if (const std::function<void()> cancel = m_cancel)
            cancel();
    }
    /// Cancels the edit in progress, and allows no further one.
    void close() {
        m_isClosed = true;
        cancelEdit();
    }

private:
    std::function<void()> m_cancel;
    bool m_isBlocked = false;
    bool m_isClosed = false;
};

}  // namespace grip3d
