#pragma once

#include "benchmarks/Crowd.h"
#include "support/Background.h"

#include <QSignalSpy>

namespace grip3d::test {

constexpr int timedFrames = 41;

/// Returns the median time, in milliseconds, from a call of `step` until the frame that it causes is on the screen.
template <typename Step>
double medianFrame(QOpenGLWidget& widget, Step step) {
    const QSignalSpy swaps(&widget, &QOpenGLWidget::frameSwapped);
    std::vector<double> times;
    for (int i = 1; i <= timedFrames; ++i) {
        times.push_back(1e3 * secondsFor([&] {
                            step(i);
                            for (const qsizetype before = swaps.size(); swaps.size() == before;)
                                QCoreApplication::processEvents();
                        }));
    }

    return medianOf(times);
}

}  // namespace grip3d::test
