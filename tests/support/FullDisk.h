#pragma once

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <csignal>

namespace grip3d {

/// While it lives, writing a file past `room` bytes fails, as it does on a full disk.
class FullDisk {
public:
    explicit FullDisk(qsizetype room) : m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &m_limit);
        const rlimit lowered{rlim_t(room), m_limit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &lowered);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &m_limit);
        std::signal(SIGXFSZ, m_handler);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    void (*m_handler)(int);
    rlimit m_limit{};
};

}  // namespace grip3d
#endif
