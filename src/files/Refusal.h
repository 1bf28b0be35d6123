#pragma once

#include <QCoreApplication>
#include <QString>
#include <new>
#include <stdexcept>

namespace grip3d {

struct FileText {
    Q_DECLARE_TR_FUNCTIONS(grip3d::FileText)
};

// The exception for a file that cannot be read or written, with the cause in complete sentences. It never leaves the
// library: see causeOfFailure().
class Refusal : public std::runtime_error {
public:
    explicit Refusal(const QString& cause) : std::runtime_error(cause.toStdString()) {}
};

// Runs `work`, and returns the error message if it throws, or otherwise an empty string.
template <typename Work>
QString causeOfFailure(const Work& work) {
    try {
        work();
        return {};
    } catch (const std::bad_alloc&) {
        return FileText::tr("There is not enough memory.");
    } catch (const std::exception& failure) {
        return QString::fromUtf8(failure.what());
    }
}

}  // namespace grip3d
