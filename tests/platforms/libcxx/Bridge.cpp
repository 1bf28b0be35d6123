// Debian's Qt is built with GCC's standard library, so it lacks the few functions that take or return a type of libc++.
// Debian's libc++ is also older than its headers. This supplies what the suite needs of both.
#include <QHashFunctions>
#include <QMetaType>
#include <QThreadPool>

#ifdef _LIBCPP_VERSION

namespace {

class Job : public QRunnable {
public:
    explicit Job(std::function<void()> work) : m_work(std::move(work)) {}
    void run() override { m_work(); }

private:
    std::function<void()> m_work;
};

}  // namespace

void QThreadPool::start(std::function<void()> functionToRun, int priority) {
    start(new Job(std::move(functionToRun)), priority);
}

std::string QByteArray::toStdString() const {
    return {constData(), size_t(size())};
}

// A QVariant cannot iterate over a list without these, which Grip3D never asks of it.
bool QMetaType::registerConverterFunction(const ConverterFunction&, QMetaType, QMetaType) {
    return false;
}
bool QMetaType::registerMutableViewFunction(const MutableViewFunction&, QMetaType, QMetaType) {
    return false;
}

size_t std::__hash_memory(_LIBCPP_NOESCAPE const void* bytes, size_t size) noexcept {
    return qHashBits(bytes, size);
}

#endif
