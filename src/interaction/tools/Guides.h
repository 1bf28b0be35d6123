#pragma once

#include "interaction/input/Contexts.h"
#include "interaction/tools/Grip.h"
#include "overlay/Overlay.h"

namespace grip3d {

/// The part of a segment in the world that is in view, if any.
std::optional<QLineF> visiblePart(const Camera& camera, const Vec3& from, const Vec3& to);

/// The grip's axes across the view and, for a move, a mark where it began and a line from there.
void drawConstraint(Overlay& overlay, const EditContext& context, const Grip& grip);
/// A dashed line from the pivot to the pointer.
void drawLever(Overlay& overlay, const ViewContext& context, const Vec3& pivot, QPointF pointer);
void drawSnapMarker(Overlay& overlay, const ViewContext& context, const Snap& snap);
void drawPivotMark(Overlay& overlay, const ViewContext& context, const Vec3& pivot);
/// Beside the pointer, or above a finger, clear of the hand.
void drawReadout(Overlay& overlay, const ViewContext& context, const QString& text, QPointF pointer,
                 const QColor& color);
/// At the bottom of the view.
void drawHint(Overlay& overlay, const ViewContext& context, const QString& text);

}  // namespace grip3d
