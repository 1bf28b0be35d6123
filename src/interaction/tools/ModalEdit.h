#pragma once

#include "interaction/input/Interaction.h"

namespace grip3d {

/// An edit that a key starts, and that follows the pointer without a button. `command` is Move, Rotate, Scale or
/// PickBase.
std::shared_ptr<Editing> editModally(EditContext& context, Command command, std::optional<QPointF> pointer);

}  // namespace grip3d
