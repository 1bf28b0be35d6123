#pragma once

#include "support/Slip.h"

namespace grip3d::test {

enum class Dragged { Length, Angle, PointInPlane, FreePoint, Plane, FrameArrow, Chain };

/// Like worstHandleSlip(), for a value handle that follows a turned, unevenly scaled object, or for an arm of seven
/// joints. Each drag ends on a place that the grabbed point can reach. Planes within 0.6° of edge-on are left out,
/// since they are dragged along a line.
double worstValueSlip(Dragged kind, Projection projection, const Vec& origin, int views,
                      CameraSource source = CameraSource::Widget);

}  // namespace grip3d::test
