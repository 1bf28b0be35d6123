// The value handles of one view: which are shown, what lies under the pointer, and their labels.
#pragma once

#include "interaction/handles/ValueShapes.h"
#include "interaction/values/LastValue.h"

namespace grip3d {

struct ValuePart {
    std::shared_ptr<ValueHandleData> handle;
    qsizetype index;
    bool operator==(const ValuePart&) const = default;
};

/// Returns the matrix from a handle's coordinates to the world, or nothing if this view does not show the handle.
std::optional<AffineMatrix> placementOf(const ViewContext& context, const ValueHandleData& handle);
/// Likewise, or nothing if the handle no longer has that part.
std::optional<AffineMatrix> placementOf(const ViewContext& context, const ValuePart& part);

/// The nearest part within `tolerance` pixels.
std::optional<ValuePart> valuePartAt(const ViewContext& context, QPointF position, double tolerance);
/// Draws them without their labels.
void drawValueHandles(Overlay& overlay, const ViewContext& context, const std::optional<ValuePart>& highlighted);

/// The labels of the handles in view, unless there are too many to read.
std::vector<Field> valueHandleFields(EditContext& context);
/// The label of one part, with all its numbers.
std::optional<Field> fieldOf(EditContext& context, const ValuePart& part);

}  // namespace grip3d
