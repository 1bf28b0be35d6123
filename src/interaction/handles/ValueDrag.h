// Edits of one part of a value handle. Each function returns nothing if the part is gone or another edit has it.
#pragma once

#include "interaction/handles/ValueHandles.h"
#include "interaction/input/Interaction.h"

namespace grip3d {

std::shared_ptr<Editing> dragValuePart(EditContext& context, const ValuePart& part, const PointerInput& press);

/// With a `group`, a typed value amends that undo step.
std::optional<EditableValue> editableValueOf(EditContext& context, const ValuePart& part,
                                             std::optional<UndoGroup> group = {});

}  // namespace grip3d
