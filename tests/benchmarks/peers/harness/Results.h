#pragma once

#include "harness/Options.h"

#include <chrono>
#include <cstdint>
#include <iosfwd>
#include <map>
#include <vector>

namespace grip3d::bench {

/// In the order of measurement.
enum class Row {
    MemoryBeforeLoading,
    FirstFrame,
    FirstPick,
    Pick,
    MoveThenPick,
    DragOnScreen,
    Orbit,
    OrbitFullDetail,
    RotateAll,
    RotateAllFullDetail,
    PeakMemory,
    AddedMemory,
    Animation,
    OrbitWithEdges
};

constexpr bool isMeasured(Row row, SceneKind scene) {
    return (row != Row::RotateAll && row != Row::RotateAllFullDetail && row != Row::Animation) ||
           scene == SceneKind::A || scene == SceneKind::A100;
}

/// Counts that show whether the work was done, and the picture kept.
enum class Evidence {
    PixelsCovered,
    PixelsDraggedOnScreen,
    PixelsOrbited,
    PixelsRotated,
    PicksMissingSubject,
    PixelsLostInMotion,
    PixelsUnlikePlain,
    PixelsAnimated
};

/// A contender that spends longer on one row is ended by SIGALRM.
constexpr std::chrono::seconds rowTimeLimit{60};

using PickAnswer = std::int64_t;  // an object's number, or noObject
constexpr PickAnswer noObject = -1;

/// What one contender did on one scene.
struct Results {
    std::map<Row, double> values;  // seconds, or bytes
    std::map<Evidence, size_t> evidence;
    std::vector<PickAnswer> picks;  // by ray, for as many as there was time

    /// Reads the lines of writeResult and skips any others, since libraries print too.
    static Results read(std::istream& stream);
};

// Each writes and flushes one line, so that what was measured survives a crash or the time limit.
void writeResult(Row row, double value);
void writeResult(Evidence evidence, size_t count);
void writeResult(const std::vector<PickAnswer>& picks);

/// Of one value or more.
double median(std::vector<double> values);

}  // namespace grip3d::bench
