#include "model/Lazy.h"

#include <QThreadPool>

namespace grip3d {

void runInBackground(std::function<void()> job) {
    // A low priority lets the host's own jobs go first.
    if (QThreadPool* pool = QThreadPool::globalInstance())
        pool->start(std::move(job), -1);
}

}  // namespace grip3d
