#pragma once

#include "interaction/input/Interaction.h"
#include "interaction/values/EditableValue.h"

namespace grip3d {

/// Lets the user type a new `value`, in a field at the place of `label`. Nothing changes until it is confirmed.
std::shared_ptr<Interaction> editField(EditContext& context, EditableValue value, const Label& label);

}  // namespace grip3d
