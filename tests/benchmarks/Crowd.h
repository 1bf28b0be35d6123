#pragma once

#include "support/Stage.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace grip3d::test {

/// A Stage with a block of turned unit boxes, all in view.
class Crowd : public Stage {
public:
    explicit Crowd(qsizetype count);
    void fill();
    void lockMovesAlongZ();

    Mesh cube = Mesh::box(Vec::Ones());
    QList<ObjectId> boxes;

private:
    qsizetype m_count;
};

template <typename Work>
double secondsFor(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double medianOf(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

}  // namespace grip3d::test
