#pragma once

#include "import/Refusal.h"

#include <grip3d/Types.h>

namespace grip3d {

// Reading and writing share the limits, so that whatever is saved opens again.

inline void checkFileSize(qint64 bytes) {
    if (bytes > qint64(2) << 30)
        throw Refusal(FileText::tr("The file is larger than the limit of 2 GiB."));
}

inline void checkPartCount(qsizetype count) {
    constexpr qsizetype maxParts = 1'000'000;
    if (count > maxParts)
        throw Refusal(FileText::tr("The model has more parts than the limit of %L1.").arg(maxParts));
}

inline void checkNesting(int levels) {
    constexpr int maxLevels = 256;
    if (levels > maxLevels)
        throw Refusal(FileText::tr("The parts are nested deeper than the limit of %1 levels.").arg(maxLevels));
}

// The time to cut a face into triangles grows with the square of its corners.
constexpr qsizetype maxFaceCorners = 4096;

inline QString tooManyCorners() {
    return FileText::tr("A face has more corners than the limit of %1.").arg(maxFaceCorners);
}

// As for Mesh and Transform.
constexpr double largestCoordinate = 1e15;

// What to subtract from points within `bounds` so that single precision keeps their shape: zero, unless they are far
// from the origin for their size, as survey data is.
inline Eigen::Vector3d singlePrecisionOrigin(const Bounds& bounds) {
    const bool isFar = !bounds.isEmpty() && bounds.center().norm() > 16 * bounds.diagonal().norm();
    return isFar ? Eigen::Vector3d(bounds.center()) : Eigen::Vector3d::Zero();
}

}  // namespace grip3d
