#include "model/Lazy.h"

#include <QThreadPool>

namespace grip3d {
namespace {

class Job : public QRunnable {
public:
    explicit Job(std::function<void()> work) : m_work(std::move(work)) {
        m_posted.store(true, std::memory_order_release);
    }
    void run() override {
        if (m_posted.load(std::memory_order_acquire))
            m_work();
    }

private:
    std::function<void()> m_work;
    // The pool orders the hand-over already, but inside Qt, where a host's ThreadSanitizer cannot see it.
    std::atomic<bool> m_posted;
};

}  // namespace

void runInBackground(std::function<void()> job) {
    // A low priority lets the host's own jobs go first.
    if (QThreadPool* pool = QThreadPool::globalInstance())
        pool->start(new Job(std::move(job)), -1);
}

}  // namespace grip3d
