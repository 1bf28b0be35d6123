#pragma once

#include "support/Stage.h"

namespace grip3d::test {

/// Whether the views are the widget's own, or a host's with roll, an off-centre lens and non-square pixels.
enum class CameraSource { Widget, Host };

/// The largest distance, in pixels, between a grabbed point and the best place that its constraint allows, over one
/// drag in each of `views` seeded random views about `origin`. The best place is worked out on screen, apart from the
/// library's solvers. `kind` is TranslateX, TranslateXY, TranslateView, RotateX or ScaleX, and stands for all three
/// axes. Rings within 10° of edge-on are left out, since they are dragged along a line.
double worstHandleSlip(GizmoHandle kind, Projection projection, const Vec& origin, int views,
                       CameraSource source = CameraSource::Widget);

}  // namespace grip3d::test
