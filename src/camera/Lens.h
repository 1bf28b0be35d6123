#pragma once

#include "geometry/Math.h"

namespace grip3d {

/// The part of a camera that navigation keeps.
struct Lens {
    /// Returns whether a camera can have this lens.
    bool isValid() const {
        return isPositive(fieldOfView) && isPositive(1 / fieldOfView) && fieldOfView < 180 &&
               isInRange({shift.x(), shift.y(), 0}) && isPositive(pixelAspectRatio) && isPositive(1 / pixelAspectRatio);
    }
    /// Returns whether the lens is centred, with square pixels and a field of view that a user can set.
    bool isStandard() const {
        return isSettableFieldOfView(fieldOfView) && shift.x() == 0 && shift.y() == 0 && pixelAspectRatio == 1;
    }
    static bool isSettableFieldOfView(double angle) { return angle >= 1 && angle <= 150; }

    double fieldOfView = 45;
    QPointF shift;  // the lens axis in normalised device coordinates
    double pixelAspectRatio = 1;
};

}  // namespace grip3d
