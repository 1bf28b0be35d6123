#pragma once

#include <QtGlobal>

namespace grip3d::test {

/// While it lives, a thread of the global pool that asks `new` for over 100 kB gets std::bad_alloc.
class BackgroundMemoryShortage {
public:
    BackgroundMemoryShortage();
    ~BackgroundMemoryShortage();
    Q_DISABLE_COPY_MOVE(BackgroundMemoryShortage)

    /// How many requests have been refused since this was made.
    static int refusals();
};

}  // namespace grip3d::test
