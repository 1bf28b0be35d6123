#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// The limits within which a CameraController moves its camera.
struct CameraLimits {
    double minDistance = 1e-9;  ///< The smallest Camera::distance(). A zoom also stops this far from its point.
    double maxDistance = 1e12;  ///< The largest Camera::distance().
    double minElevation = -90;  ///< The lowest eye, in degrees above the horizon; -90 looks straight up.
    double maxElevation = 90;   ///< The highest eye, in degrees above the horizon; 90 looks straight down.
    Bounds pivotBounds;         ///< Confines Camera::target() and the orbit pivot; empty means no limit.
};

}  // namespace grip3d
