#pragma once

#include "support/Stage.h"

namespace grip3d::test {

/// The largest distance, in pixels, between a grabbed point and the best place that its constraint allows, over one
/// drag in each of `views` seeded random views about `origin`. The best place is worked out on screen, apart from the
/// library's solvers. `kind` is TranslateX, TranslateXY, TranslateView, RotateX or ScaleX, and stands for all three
/// axes. Rings within 10° of edge-on are left out, since they are dragged along a line.
double worstHandleSlip(GizmoHandle kind, Projection projection, const Vec& origin, int views);

}  // namespace grip3d::test
