#include "base/Background.h"

#include <QCoreApplication>
#include <QMutex>
#include <QScopeGuard>
#include <QThreadPool>
#include <mutex>
#include <set>

namespace grip3d {
namespace {

class BackgroundPool {
public:
    static BackgroundPool& instance() {
        static BackgroundPool pool;
        return pool;
    }
    Q_DISABLE_COPY_MOVE(BackgroundPool)

    void start(std::weak_ptr<const void> owner, std::function<void()> job) {
        m_threads.start([this, owner = std::move(owner), job = std::move(job)] {
            if (!enter(owner))
                return;
            const auto leaving = qScopeGuard([this] { leave(); });
            try {
                job();
            } catch (const Canceled&) {
                return;  // nobody is left to tell
            }
        });
    }
    void finish() { m_threads.waitForDone(); }

    bool isCanceled(const std::shared_ptr<const void>& owner) {
        const std::scoped_lock lock(m_mutex);
        return m_isEnding || std::cmp_less_equal(owner.use_count(), m_ownersInUse.count(owner.get()));
    }

    static inline thread_local std::shared_ptr<const void> ownerOfJob;

private:
    BackgroundPool() {
        m_threads.setThreadPriority(QThread::LowPriority);
        // On Windows, threads are killed before a DLL's static objects are destroyed, so they must end earlier.
        qAddPostRoutine([] { instance().cancelAll(); });
    }
    ~BackgroundPool() { cancelAll(); }

    void cancelAll() {
        m_isEnding = true;
        finish();
        m_isEnding = false;
    }
    bool enter(const std::weak_ptr<const void>& owner) {
        const std::scoped_lock lock(m_mutex);
        ownerOfJob = owner.lock();
        if (ownerOfJob)
            m_ownersInUse.insert(ownerOfJob.get());
        return ownerOfJob != nullptr;
    }
    void leave() {
        {
            const std::scoped_lock lock(m_mutex);
            m_ownersInUse.erase(m_ownersInUse.find(ownerOfJob.get()));
        }
        ownerOfJob.reset();
    }

    QMutex m_mutex;
    std::multiset<const void*> m_ownersInUse;  // once for each running job
    std::atomic<bool> m_isEnding = false;
    QThreadPool m_threads;
};

}  // namespace

void runInBackground(std::weak_ptr<const void> owner, std::function<void()> job) {
    BackgroundPool::instance().start(std::move(owner), std::move(job));
}

void finishBackgroundWork() {
    BackgroundPool::instance().finish();
}

std::function<bool()> cancelTest() {
    return [&owner = BackgroundPool::ownerOfJob] { return owner && BackgroundPool::instance().isCanceled(owner); };
}

void stopIfCanceled() {
    if (cancelTest()())
        throw Canceled();
}

}  // namespace grip3d
