#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// Where a CameraController may take the camera.
struct CameraLimits {
    double minDistance = 1e-9;  ///< The least Camera::distance(), and the nearest that a zoom gets to its point.
    double maxDistance = 1e12;  ///< The greatest Camera::distance().
    double minElevation = -90;  ///< In degrees above the horizon; -90 looks straight up.
    double maxElevation = 90;   ///< In degrees above the horizon; 90 looks straight down.
    Bounds pivotBounds;         ///< Holds Camera::target() and the point orbited; empty for no limit.
};

}  // namespace grip3d
