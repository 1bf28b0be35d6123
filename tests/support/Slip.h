#pragma once

#include "support/Stage.h"

namespace grip3d::test {

/// The 95th percentile, in pixels, of the distance between a grabbed point and the best place that its constraint
/// allows, over `views` seeded random views about `origin`. The best place is worked out on screen, apart from
/// the library's solvers. `kind` is TranslateX, TranslateXY, TranslateView, RotateX or ScaleX, and stands for all
/// three axes.
double handleSlip(GizmoHandle kind, Projection projection, const Vec& origin, int views);

}  // namespace grip3d::test
