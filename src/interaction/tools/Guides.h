#pragma once

#include "interaction/input/Contexts.h"
#include "interaction/tools/Grip.h"
#include "overlay/Overlay.h"

namespace grip3d {

/// The part of a segment in the world that is in view, if any.
std::optional<QLineF> visiblePart(const Camera& camera, const Vec3& from, const Vec3& to);

/// Draws the constraint's axes across the view and, for a move, the start point and a line from it.
void drawConstraint(Overlay& overlay, const EditContext& context, const Grip& grip);
/// Draws a dashed line from the pivot to the pointer.
void drawLever(Overlay& overlay, const ViewContext& context, const Vec3& pivot, QPointF pointer);
void drawSnapMarker(Overlay& overlay, const ViewContext& context, const Snap& snap);
void drawPivotMark(Overlay& overlay, const ViewContext& context, const Vec3& pivot);
/// Returns a label beside the pointer, or above a finger so that the hand does not cover it.
Label readoutLabel(const ViewContext& context, const QString& text, QPointF pointer, const QColor& color);
/// Draws that label, unless `text` is empty.
void drawReadout(Overlay& overlay, const ViewContext& context, const QString& text, QPointF pointer,
                 const QColor& color);
/// Draws `text` at the bottom of the view.
void drawHint(Overlay& overlay, const ViewContext& context, const QString& text);

}  // namespace grip3d
