#pragma once

#include <QThreadPool>

namespace grip3d::test {

inline void finishBackgroundWork() {
    QThreadPool::globalInstance()->waitForDone();
}

}  // namespace grip3d::test
