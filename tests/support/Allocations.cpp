#include "support/Allocations.h"

#include <QThread>
#include <atomic>
#include <cstdlib>
#include <new>

namespace {

std::atomic<bool> memoryIsShort = false;
std::atomic<int> refusalCount = 0;

}  // namespace

// Sanitizers have their own `new`, and would take this one's blocks for mismatched.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
Q_NEVER_INLINE void* operator new(std::size_t size) {
    if (size > 100'000 && memoryIsShort && QThread::currentThread()->inherits("QThreadPoolThread")) {
        ++refusalCount;
        throw std::bad_alloc();
    }
    if (void* block = std::malloc(size))
        return block;
    throw std::bad_alloc();
}

Q_NEVER_INLINE void operator delete(void* block) noexcept {
    std::free(block);
}

Q_NEVER_INLINE void operator delete(void* block, std::size_t /*size*/) noexcept {
    std::free(block);
}
#endif

namespace grip3d::test {

BackgroundMemoryShortage::BackgroundMemoryShortage() {
    refusalCount = 0;
    memoryIsShort = true;
}

BackgroundMemoryShortage::~BackgroundMemoryShortage() {
    memoryIsShort = false;
}

int BackgroundMemoryShortage::refusals() {
    return refusalCount;
}

}  // namespace grip3d::test
