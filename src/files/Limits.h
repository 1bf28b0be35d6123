#pragma once

#include "files/Refusal.h"

#include <grip3d/Model.h>

namespace grip3d {

// Reading and writing share these limits, so that every saved file can be loaded again.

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

// The time to triangulate a face is quadratic in its number of corners.
constexpr qsizetype maxFaceCorners = 4096;

inline QString tooManyCorners() {
    return FileText::tr("A face has more corners than the limit of %1.").arg(maxFaceCorners);
}

// The same limit as in Mesh and Transform.
constexpr double largestCoordinate = 1e15;

inline Refusal outOfRange(const Model::Part& part) {
    return Refusal(FileText::tr("The position, rotation or scale of part “%1” is out of range.").arg(part.name));
}

// Nested scales that are each in range can still have a product that is out of range.
inline void checkPlacements(const Model& model) {
    const QList<AffineMatrix> placements = model.matrices();
    for (qsizetype i = 0; i < placements.size(); ++i) {
        if (!(placements[i].affine().array().abs() <= largestCoordinate).all())
            throw outOfRange(model.parts()[i]);
    }
}

}  // namespace grip3d
