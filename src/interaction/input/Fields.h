// All labels of a view that the user can click, to type their value.
#pragma once

#include "interaction/handles/ValueHandles.h"

namespace grip3d {

/// The dimensions of BoxTool, the labels of value handles and the read-out of the last drag, from bottom to top.
std::vector<Field> layOutFields(EditContext& context);
/// The index of the topmost of `fields` at `position`.
std::optional<size_t> fieldAt(const ViewContext& context, const std::vector<Field>& fields, QPointF position,
                              Device device);

}  // namespace grip3d
