#pragma once

#include "files/Refusal.h"

#include <grip3d/Import.h>

#include <QPromise>

namespace grip3d {

// A sub-range of a load's progress. report() throws if the load has been cancelled, which is how loading stops.
class Progress {
public:
    static constexpr int complete = 100;

    Progress() = default;
    explicit Progress(QPromise<LoadResult>& promise) : m_promise(&promise) {}

    // Returns the part of this range between the fractions `from` and `to`.
    Progress stage(double from, double to) const {
        Progress part = *this;
        part.m_start = m_start + from * m_length;
        part.m_length = (to - from) * m_length;
        return part;
    }

    void report(qint64 done, qint64 total) const {
        if (!m_promise)
            return;
        if (m_promise->isCanceled())
            throw Refusal(FileText::tr("Loading was canceled."));
        const double fraction = total > 0 ? double(done) / double(total) : 0;
        m_promise->setProgressValue(int(complete * (m_start + fraction * m_length)));
    }

    // For tight loops, where locking the promise on every call would be slow.
    void reportThrottled(qint64 done, qint64 total) {
        if (m_calls++ % 4096 == 0)
            report(done, total);
    }

private:
    QPromise<LoadResult>* m_promise = nullptr;
    double m_start = 0, m_length = 1;
    quint64 m_calls = 0;
};

}  // namespace grip3d
