#pragma once

#include "interaction/input/Contexts.h"
#include "overlay/Overlay.h"

namespace grip3d {

/// Draws what the edit in progress has met: its snap target or mate, its contacts, and the gap in front of it.
void drawEditFeedback(Overlay& overlay, const EditContext& context);

/// Draws a line with a tick at each end, and `text` beside its middle.
void drawDimension(Overlay& overlay, const ViewContext& context, const Vec3& from, const Vec3& to, const QString& text);

}  // namespace grip3d
